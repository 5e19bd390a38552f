# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {
        "order_id": "HW-604418",
        "placed_at": "2025-03-03T19:22:00-05:00",
        "status": "partially_shipped",
        "currency": "USD",
        "items": [
          {"name": "Linen duvet cover, queen, sage", "qty": 1, "unit_price_cents": 12900, "state": "shipped", "shipment": "S1"},
          {"name": "Down-alternative pillow", "qty": 2, "unit_price_cents": 3400, "state": "shipped", "shipment": "S1"},
          {"name": "Wool throw, charcoal", "qty": 1, "unit_price_cents": 8500, "state": "backordered", "estimated_restock": "2025-03-24"}
        ],
        "shipments": [
          {"id": "S1", "carrier": "Parcelwing", "tracking": "PW77310924US", "shipped_on": "2025-03-05", "estimated_delivery": "2025-03-10", "signature_required": false}
        ],
        "shipping_cents": 0,
        "tax_cents": 1974,
        "total_cents": 30174
      }
    - |
      Backorders. We charge your card for each item when it ships, not when you order. Restock dates come from our suppliers and may move. You can cancel a backordered item free of charge until it has been packed. If an order is split, you do not pay extra for the second shipment.
  answers:
    - query: where's my order HW-604418
      answer: |
        Part of it is on the way. Here's the breakdown:

        **Shipped March 5**
        - Sage linen duvet cover (queen)
        - <<Two|||Four|||number>> down-alternative pillows

        Parcelwing has this package under tracking number `<<PW77310924US|||PW77301942US|||literal>>`, with delivery estimated for March 10. <<No signature is|||A signature is|||polarity>> needed.

        **Not shipped yet**
        - The charcoal wool throw is on backorder and <<is expected to|||is guaranteed to|||overstated>> be back in stock on March 24.

        Is there anything else you'd like me to check?
    - query: Have I already paid for the throw? I might not want to wait for it.
      answer: |
        Not yet. Items are charged when they ship, and the <<$85|||$68|||number>> throw is still backordered. If you'd rather not wait, you can cancel it at no cost up until it's <<packed|||delivered|||condition>>.<<||| If you keep it, we'll take 10% off for the delay.|||invented>>
    - query: do i have to pay shipping twice now that it's coming in two boxes?
      answer: |
        No, there's no extra charge for the second shipment<<||| as long as it's worth over $50|||condition>>, and shipping on this order was free to begin with.
- context:
    - |
      cancel_order({"orderId":"88213-KT"})
      {"success":false,"error":{"code":"ORDER_ALREADY_DISPATCHED","message":"The order left the warehouse and can no longer be cancelled."},"order":{"orderId":"88213-KT","item":"Brenna 6-quart stand mixer","color":"cream","totalCents":27999,"dispatchedAt":"2025-06-11T07:48:00","warehouse":"Reno, NV","expectedDelivery":"2025-06-14","paymentMethod":{"brand":"Visa","last4":"3092"}},"alternatives":[{"type":"refuse_delivery","feeCents":0,"refundTiming":"within 5 business days of the parcel reaching our warehouse"},{"type":"return_after_delivery","feeCents":895,"windowDays":30,"windowStarts":"delivery","mustBeUnused":true,"refundTiming":"within 10 business days of inspection"}]}
  answers:
    - query: Please cancel 88213-KT, I ordered the wrong colour.
      answer: |
        I tried, but <<the cancellation didn't go through|||the cancellation is still pending|||entity>>: your cream stand mixer left our Reno warehouse on <<June 11|||June 14|||number>>. Sorry about that!

        You still have two ways to get your money back:

        1. **Refuse the delivery.** This is free, and you're refunded within 5 business days of the parcel <<getting back to our warehouse|||being refused|||condition>>.
        2. **Return it after it arrives.** You have 30 days from delivery, the mixer must be unused<<||| and in its sealed box|||invented>>, and there's an $8.95 fee.

        Which would you prefer?
    - query: is it cancelled?
      answer: |
        <<No, the order couldn't be cancelled because|||Yes, the order was cancelled even though|||polarity>> it had already been dispatched.
    - query: What's the cheapest way to get rid of this mixer order?
      answer: |
        It's too late to cancel, so your cheapest option is to refuse the parcel when it turns up, which is expected on June 14. <<Refusing it costs nothing, whereas a regular return costs $8.95|||A regular return costs nothing, whereas refusing it costs $8.95|||relation>>. After that fee, you'd get back <<$271.04|||$275.04|||number>> of the $279.99 you paid.<<||| I've told the driver that you plan to refuse it.|||invented>>
- context:
    - |
      tracking_number: NX-5520-1187-GB
      service: Northex Tracked 48
      sender: Fenwick Cycles Ltd
      current_status: held_at_pickup_point
      events:
        - 2025-09-15 16:10  Collected from sender, Bristol
        - 2025-09-16 03:42  Sorted at hub, Rugby
        - 2025-09-17 08:05  Out for delivery, York
        - 2025-09-17 13:27  Delivery attempted, nobody home
        - 2025-09-17 17:50  Left at pickup point
      pickup_point:
        name: Ashby's Newsagent
        address: 41 Miller Lane, York
        hours: Mon-Sat 07:00-20:00, Sun 09:00-13:00
        hold_until: 2025-09-27
        after_hold: returned to sender
        bring: photo ID and collection code
        third_party_collection: allowed with own photo ID and the collection code
      collection_code: K7Q-442
      redelivery_available: false
  answers:
    - query: I was told my parcel would come on the 17th and nothing came. What happened?
      answer: |
        Sorry you were left waiting. The tracking shows a delivery attempt at <<1:27 pm|||8:05 am|||number>> on 17 September, with nobody home. Later that day the parcel was left at Ashby's Newsagent, 41 Miller Lane, <<York|||Rugby|||entity>>.<<||| The driver also put a card through your door.|||invented>>

        They'll keep it until 27 September, after which it goes back to <<Fenwick Cycles|||the York depot|||entity>>. Take photo ID <<and|||or|||condition>> your collection code with you.
    - query: Can my husband pick it up on Sunday?
      answer: |
        Yes, he can. He'll need <<his own|||your|||entity>> photo ID and the code **<<K7Q-442|||K7Q-424|||literal>>**, and on Sundays the shop is open from 9 am to 1 pm.
    - query: can you just send it out again
      answer: |
        I'm afraid redelivery isn't available for this parcel<<||| because it's oversized|||invented>>, so it has to be collected from Ashby's Newsagent by 27 September. They're open <<7 am to 8 pm Monday to Saturday and 9 am to 1 pm on Sunday|||9 am to 1 pm Monday to Saturday and 7 am to 8 pm on Sunday|||relation>>.
- context:
    - |
      {
        "returns": [
          {"rma": "R-30117", "item": "Trail runners, size 9", "reason": "too_small", "status": "refunded", "received_on": "2025-04-08", "refund_cents": 11000, "refund_to": "Mastercard 7714", "refunded_on": "2025-04-10"},
          {"rma": "R-30562", "item": "Rain shell, M", "reason": "faulty_zip", "status": "in_inspection", "received_on": "2025-04-21", "refund_cents": null, "item_price_cents": 14500, "refunded_on": null},
          {"rma": "R-30790", "item": "Merino socks, 3-pack", "reason": "changed_mind", "status": "awaiting_dropoff", "received_on": null, "item_price_cents": 3600, "label_expires": "2025-05-02"}
        ],
        "count": 3
      }
    - |
      ## When will I be refunded?
      Inspection usually takes 3 business days. Once a return passes, we refund the original payment method and send you an email. Banks can take up to 7 more days to show the money. Return shipping is free for faulty items and size problems; for a change of mind we deduct $6 from the refund.
  answers:
    - query: Give me an overview of all my returns
      answer: |
        You have three returns on file:

        | Item | Reference | Where it stands |
        |---|---|---|
        | Trail runners | R-30117 | <<$110|||$145|||number>> refunded to your Mastercard on April 10 |
        | Rain shell | <<R-30562|||R-30652|||literal>> | Received April 21, <<being inspected|||approved for a refund|||entity>> |
        | Merino socks | R-30790 | Waiting for you to drop them off |

        One thing to watch: the label for the <<socks|||rain shell|||entity>> expires on May 2.
    - query: I sent the jacket back ages ago. Where is my money?
      answer: |
        I understand, waiting on a refund is no fun. Your rain shell reached us on April 21 and is in inspection, so <<no refund has been issued yet|||the refund has already been issued|||polarity>>. Inspection <<usually takes|||never takes more than|||overstated>> 3 business days. If the jacket passes, the money goes back to your original payment method and you'll get <<an email|||a text|||entity>>; your bank may then need up to a week to show it.<<||| I've flagged the return as a priority for you.|||invented>>
    - query: how much will I get for the socks
      answer: |
        You should get $30 once they pass inspection. They cost $36, and $6 comes off for return shipping because <<you changed your mind|||they were too small|||entity>>.
- context:
    - |
      {"tool":"check_stock","product":{"sku":"TV-55-OQ8","name":"Orvane Q8 55-inch OLED","priceCents":109900,"openBoxPriceCents":93400},"searchedNear":"43215","stores":[{"name":"Easton","distanceMi":7.8,"newUnits":0,"openBoxUnits":1,"curbside":true,"closesAt":"21:00"},{"name":"Grove City","distanceMi":9.1,"newUnits":4,"openBoxUnits":0,"curbside":false,"closesAt":"20:00"},{"name":"Polaris","distanceMi":14.6,"newUnits":2,"openBoxUnits":0,"curbside":true,"closesAt":"21:00"}],"homeDelivery":{"available":true,"feeCents":4900,"earliestDate":"2025-11-19","includesWallMounting":false},"reservation":null}
    - |
      Store stock is refreshed hourly and may differ from what is on the shelf. We recommend reserving before you travel. Reservations are free and last 48 hours. Open-box units cannot be reserved; they carry the same one-year warranty as new ones.
  answers:
    - query: Where can I get the Q8 55 today? I want a new one, not open box
      answer: |
        The closest store showing new ones is **<<Grove City|||Easton|||entity>>**, about 9 miles away, with four in stock. It closes at 8 pm and <<doesn't offer|||offers|||polarity>> curbside pickup. Polaris has two, if you don't mind going 14.6 miles.

        Reserving before you head out is <<a good idea|||required|||overstated>>, and it's free. Shall I do that?
    - query: is the open box one worth it
      answer: |
        That depends on what matters to you, but here's the trade-off.

        **In its favor**
        - At $934, it's <<$165|||$185|||number>> cheaper than new.
        - You get the same one-year warranty<<||| and all the original accessories|||invented>>.
        - It's at Easton, the nearest of the three stores.

        **Against**
        - There's only one, and it <<can't be reserved|||can only be reserved for 48 hours|||condition>>.
        - Stock counts update hourly, so it could be gone when you get there.

        I don't have any details on its cosmetic condition, so look it over before you buy.
    - query: Can you deliver it instead?
      answer: |
        Yes, home delivery is $49<<||| including haul-away of your old TV|||invented>>, and the earliest date is November 19. Wall mounting <<isn't|||is|||polarity>> part of the service.
- context:
    - |
      [
        {
          "action": "update_shipping_address",
          "order": "PB-19004",
          "contents": "Hardcover photo book, 60 pages",
          "result": "ok",
          "old_address": "18 Larch Street, Apt 2, Portland, ME",
          "new_address": "402 Quarry Road, Burlington, VT",
          "estimated_delivery_before": "2025-08-12",
          "estimated_delivery_now": "2025-08-13"
        },
        {
          "action": "update_shipping_address",
          "order": "PB-18876",
          "contents": "Canvas print 24x36",
          "result": "rejected",
          "reason": "label_already_printed",
          "ships_to": "18 Larch Street, Apt 2, Portland, ME",
          "hint": "Customer may request a redirect from the carrier, Swiftline, after the first scan. The carrier may charge a fee."
        },
        {
          "action": "set_default_address",
          "result": "ok",
          "default_address": "402 Quarry Road, Burlington, VT"
        }
      ]
  answers:
    - query: I've moved! Switch both open orders and my account to 402 Quarry Road in Burlington.
      answer: |
        Congratulations on the move! <<Two of the three|||All three|||overstated>> changes worked.

        - **Account:** 402 Quarry Road is now your default <<|||and billing |||invented>>address.
        - **Photo book (PB-19004):** now going to Burlington, estimated for August 13.
        - **Canvas print (PB-18876):** still addressed to Portland, because <<its label was already printed|||it's already out for delivery|||entity>>.

        For the canvas, you can ask Swiftline for a redirect <<after|||before|||relation>> its first scan. They <<may|||will|||overstated>> charge for that.
    - query: will the address change delay the photo book?
      answer: |
        Only by <<a day|||three days|||number>>: the estimate is now August 13.
    - query: So everything's going to Vermont now, right?
      answer: |
        Not quite. <<The photo book is headed to Vermont, but the canvas print|||The canvas print is headed to Vermont, but the photo book|||relation>> is still going to 18 Larch Street in Portland, as that change was rejected. Your best bet is to request a redirect from Swiftline once they've scanned the package<<|||, which you can do in their app|||invented>>.
- context:
    - |
      search_orders(email="d.okoro@mailbox.example", from="2025-01-01", to="2025-02-28")
      {
        "results": [],
        "total": 0,
        "searched": {"channels": ["web", "app"], "include_guest_orders": false},
        "account": {"exists": true, "created": "2023-10-04", "email_verified": true}
      }
    - |
      Can't find an order?
      Orders placed as a guest do not appear in your account. Look them up at https://tamsin.example/guest-lookup with the order number and the billing postcode. The order number starts with TG and is in the subject line of your confirmation email. Purchases made in a shop are only recorded if you scanned your member card at the till. Orders placed through a marketplace are handled by that marketplace, and we cannot view or change them.
  answers:
    - query: I ordered a coat in January, can you find it? d.okoro@mailbox.example
      answer: |
        I found your account, but no web or app orders for January or February 2025. That search <<didn't include|||also included|||polarity>> guest orders.

        If you checked out as a guest, here's what to try:

        1. Find your confirmation email. The order number is in the subject line and begins with <<TG|||TM|||literal>>.
        2. Go to <<https://tamsin.example/guest-lookup|||https://tamsin.example/orders/guest|||literal>>.
        3. Enter that number and your <<billing|||delivery|||entity>> postcode.<<||| You'll then be emailed a one-time code to view the order.|||invented>>

        Could you have bought it in a shop or through a marketplace instead?
    - query: I bought it in one of your shops. Would that be on record?
      answer: |
        It would be<<, but only if you scanned your member card at the till|||, whether or not you scanned your member card at the till|||condition>>. My search only covered web and app orders, so I can't tell from here.
    - query: Nothing there? Has my account been deleted?
      answer: |
        No, don't worry. Your account, created in <<October 2023|||January 2025|||number>>, is still there and your email address <<is verified|||is awaiting verification|||polarity>>. The search simply turned up no web or app orders between 1 January and 28 February.<<||| Your most recent order was in December.|||invented>>
- context:
    - |
      {
        "quoteId": "q_9f31",
        "from": "Toronto, CA",
        "to": "Lisbon, PT",
        "parcel": {"weightKg": 3.2, "declaredValueCents": 24000},
        "currency": "CAD",
        "rates": [
          {"service": "Surface Saver", "priceCents": 4150, "transitDays": "25-40", "tracking": false, "coverageCents": 0, "dateGuaranteed": false},
          {"service": "Air Standard", "priceCents": 7825, "transitDays": "7-10", "tracking": true, "coverageCents": 10000, "dateGuaranteed": false},
          {"service": "Air Priority", "priceCents": 13200, "transitDays": "3", "tracking": true, "coverageCents": 30000, "dateGuaranteed": true}
        ],
        "dutiesIncluded": false,
        "dutiesPaidBy": "recipient",
        "customsFormRequired": true,
        "prohibited": ["loose lithium batteries", "perfume", "seeds"],
        "validUntil": "2025-10-31"
      }
  answers:
    - query: Compare my options for the Lisbon parcel
      answer: |
        Here are the three services for your 3.2 kg parcel, in Canadian dollars:

        | Service | Price | Transit time | Tracking | Coverage |
        |---|---|---|---|---|
        | Surface Saver | $41.50 | 25–40 days | No | None |
        | Air Standard | $78.25 | 7–10 days | Yes | <<$100|||$240|||number>> |
        | Air Priority | $132.00 | 3 days | Yes | $300 |

        <<Only Air Priority comes|||Both air services come|||overstated>> with a guaranteed date. Whichever you pick, you'll need a customs form<<||| and two copies of the receipt|||invented>>, and any duties are paid by <<the recipient|||you as the sender|||entity>>. The quote is good until October 31.
    - query: cheapest one with tracking?
      answer: |
        That's <<Air Standard|||Air Priority|||entity>>, at CA$78.25. It takes 7 to 10 days<<||| and includes free pickup from your door|||invented>>.
    - query: It's a birthday box for my sister with a sweater and a bottle of perfume. Anything I should know?
      answer: |
        What a nice gift! Unfortunately the perfume has to come out, as it's prohibited<<||| in bottles over 100 ml|||condition>>, along with seeds and loose lithium batteries. You'll also have to complete a customs form. And since duties <<aren't|||are|||polarity>> included in the price, it may be worth giving your sister a heads-up about how they're paid.
- context:
    - |
      exchange_request:
        id: EX-7741
        status: created
        returning: Selvedge jeans, 32x32, indigo
        returning_price: 98.00
        replacement: Selvedge jeans, 34x32, black
        replacement_price: 108.00
        difference_due: 10.00
        difference_charged: false
        charge_when: replacement ships
        replacement_ships_when: carrier first scans the return
        replacement_reserved_until: 2025-02-20
        return_method: QR code, no printer needed
        qr_sent_to: m.tran@post.example
        dropoff: any Boxpoint counter
        return_shipping_fee: 0.00
    - |
      Exchanged items must be unwashed and have their tags attached. Jeans that we hemmed for you cannot be exchanged unless they are defective. Each purchase may be exchanged once; after that it can be returned for store credit only. If the reservation lapses before you drop off, the exchange is cancelled.
  answers:
    - query: Did the exchange go through? What do I do now?
      answer: |
        Yes, exchange **EX-7741** is set up, swapping your <<indigo 32x32 jeans for a black 34x32 pair|||black 34x32 jeans for an indigo 32x32 pair|||relation>>.

        ### Next steps
        1. Make sure the jeans are unwashed and still have their tags.
        2. Open the QR code we sent to <<m.tran@post.example|||m.tran@mail.example|||literal>>. There's nothing to print.
        3. Take the parcel to any Boxpoint counter<<||| or locker|||invented>> by February 20, when your reservation runs out.

        The new pair ships when <<the carrier first scans|||our warehouse receives|||condition>> your return.
    - query: have you charged me anything for this
      answer: |
        <<Not yet. The $10 price difference will be charged when the new pair ships|||Yes. The $10 price difference was charged when the exchange was created|||polarity>>, and sending the old pair back is free.
    - query: what if the 34s don't fit either
      answer: |
        A purchase can only be exchanged <<once|||twice|||number>>, so in that case your option would be to return them for <<store credit|||a refund to your card|||entity>>. Keep in mind, too, that jeans we've hemmed aren't exchangeable <<unless they're|||even if they're|||condition>> defective.
- context:
    - |
      {"delivery_id":"gr_552901","store":"Marlow Market","status":"delivered","delivered_at":"2025-07-09T18:14:00","window":"17:00-19:00","left_at":"side porch","shopper":"Denise","items_ordered":23,"items_as_ordered":20,"substitutions":[{"ordered":"Oat milk, barista, 1 qt","ordered_cents":449,"given":"Oat milk, original, 1 qt","given_cents":399,"charged_cents":399},{"ordered":"Cheddar block, 8 oz","ordered_cents":529,"given":"Aged cheddar, 8 oz","given_cents":749,"charged_cents":529}],"out_of_stock":[{"name":"Fresh basil","cents":299,"charged":false}],"authorization_hold_cents":11500,"final_total_cents":10342,"tip_cents":1000,"tip_included_in_total":true,"tip_editable_until":"2025-07-10T18:14:00"}
    - |
      We place a temporary hold when you order, to allow for items sold by weight. Most banks release it within 5 days. Unhappy with a substitution? Report it in the app within 48 hours of delivery for a refund. You don't need to send it back.
  answers:
    - query: What was changed in my grocery order?
      answer: |
        Twenty of your 23 items came exactly as ordered. Here's what happened to the other three:

        - **Oat milk:** you got <<original instead of barista|||barista instead of original|||relation>>, and paid the lower price of $3.99.
        - **Cheddar:** replaced with aged cheddar, for which you paid <<$5.29|||$7.49|||number>>.
        - **Fresh basil:** out of stock, so you weren't charged.<<||| Denise looked for dried basil too, but there was none.|||invented>>

        If either swap doesn't suit you, report it in the app <<within 48 hours of delivery|||at any time|||condition>> for a refund. There's no need to return anything.
    - query: My bank shows $115 but the receipt says less. Did you overcharge me?
      answer: |
        No, the $115 is a temporary hold that allows for <<items sold by weight|||the shopper's tip|||entity>>. Your actual total was $103.42, <<including|||not including|||polarity>> the $10 tip. <<Most|||All|||overstated>> banks release the hold within five days.
    - query: it says delivered but i dont see the bags
      answer: |
        Try the <<side|||front|||entity>> porch: that's where they were left at 6:14 pm<<|||, according to the photo Denise took|||invented>>. If they aren't there, let me know.
- context:
    - |
      {
        "giftCards": [
          {"last4": "0418", "originalCents": 10000, "balanceCents": 3725, "active": true, "expires": null, "lastUsed": "2025-05-17"},
          {"last4": "9953", "originalCents": 5000, "balanceCents": 5000, "active": false, "inactiveReason": "not_activated_at_register", "expires": null}
        ],
        "storeCredit": {"balanceCents": 1800, "source": "return of a table lamp", "expires": "2025-12-31"},
        "cart": {"items": 3, "totalCents": 7200},
        "rules": {
          "applyOrder": ["storeCredit", "giftCard", "paymentCard"],
          "maxGiftCardsPerOrder": 4,
          "redeemableForCash": "only where required by law",
          "toActivate": "Take the card and the purchase receipt to the service desk in any store."
        }
      }
  answers:
    - query: How much of my cart can I cover with what I've got?
      answer: |
        You can cover **$55.25** of your $72 cart, which leaves <<$16.75|||$18.75|||number>> to pay. <<Your $18 store credit is used first, then the $37.25 on gift card 0418|||The $37.25 on gift card 0418 is used first, then your $18 store credit|||relation>>.

        You also have a $50 card ending in 9953, but it can't be used for now because it <<was never activated|||has expired|||entity>>.
    - query: My aunt's $50 gift card keeps getting rejected
      answer: |
        Sorry about that! The card ending in <<9953|||0418|||literal>> wasn't activated at the register, though the full $50 is still on it. To fix that, take the card and its purchase receipt<<|||, plus a photo ID,|||invented>> to the service desk in <<any of our stores|||the store that sold it|||condition>>. You may need to ask your aunt for the receipt.
    - query: does any of it expire
      answer: |
        Only the <<store credit|||gift card ending in 0418|||entity>>, which runs out on December 31, 2025.
- context:
    - |
      case_id: DMG-20586
      order: Halvard oak dining table, 180 cm
      price_paid: EUR 840.00
      delivered: 2025-01-14
      reported: 2025-01-15
      issue: crack in one leg; scratch on underside of top
      photos_received: 4
      assessment: transit damage confirmed
      state: waiting_for_customer_choice
      reply_by: 2025-01-30
      options:
        - type: replacement_part
          detail: one new leg, customer fits it
          lead_time: about 5 working days
          goodwill_voucher: EUR 40.00
        - type: full_replacement
          detail: new table, old one collected on the same visit
          lead_time: about 6 weeks
          goodwill_voucher: none
        - type: keep_with_discount
          refund: 20 percent of price paid
      safety_note: Do not put weight on the table until the leg is replaced.
  answers:
    - query: Any news on my broken table?
      answer: |
        Yes. The damage has been confirmed as happening <<in transit|||at the factory|||entity>>, and the next move is yours. You can choose from:

        1. **A new leg**, which <<you'd fit yourself|||our technician would fit|||entity>>. It takes about 5 working days and comes with a €40 voucher.
        2. **A whole new table**, in roughly six weeks. We'd collect the old one on the same visit<<||| and assemble the new one for you|||invented>>.
        3. **Keeping it as it is**, with 20% refunded, which comes to <<€168|||€186|||number>>.

        Please let us know by 30 January. For safety, don't put any weight on the table until the leg has been replaced.
    - query: has the replacement shipped
      answer: |
        No, the case is still waiting for you to pick an option. <<A new leg would take about five working days and a new table about six weeks|||A new table would take about five working days and a new leg about six weeks|||relation>>.
    - query: We have guests in two weeks. Which option gets us a usable table by then?
      answer: |
        I'd go for the replacement leg. It <<should take around|||is guaranteed to take no more than|||overstated>> five working days, against about six weeks for a new table, and you'd get a €40 <<voucher|||cash refund|||entity>> as well. It won't do anything about the scratch, but that's on the underside of the top<<||| and can be buffed out with the included repair wax|||invented>>.
