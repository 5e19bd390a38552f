# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"report":"Denver client visit","id":"EXP-7731","status":"partially_approved","currency":"USD","lines":[{"merchant":"Skylark Air","category":"airfare","amount_cents":38640,"state":"approved"},{"merchant":"Hotel Marlowe","category":"lodging","nights":2,"amount_cents":41800,"state":"approved"},{"merchant":"Copper Table","category":"meals","amount_cents":9250,"state":"rejected","reason":"itemized receipt missing"},{"merchant":"ZipCab","category":"ground_transport","amount_cents":4410,"state":"approved"}],"submitted_cents":94100,"approved_cents":84850,"reviewer":"Paloma Reyes","payout":{"state":"scheduled","date":"2025-04-25","method":"bank_transfer"}}
    - |
      Rejected lines can be resubmitted within 30 days of the decision. If a receipt is lost, a signed declaration is accepted for amounts under $75 only. Card statements do not count as receipts.
  answers:
    - query: have i been reimbursed for denver
      answer: |
        Not yet. A bank transfer of <<$848.50|||$941.00|||number>> is scheduled for April 25.
    - query: Why is it less than I claimed?
      answer: |
        One of your four lines was rejected, which accounts for the $92.50 gap.

        **Approved**
        - Skylark Air: $386.40
        - Hotel Marlowe, <<two|||three|||number>> nights: $418.00
        - ZipCab: $44.10

        **Rejected**
        - Copper Table: $92.50, because <<the itemized receipt was missing|||it exceeded the meal allowance|||entity>>

        You can resubmit that line within 30 days of <<the decision|||the purchase|||condition>>.<<||| It would then be added to your next paycheck.|||invented>>
    - query: I lost the restaurant receipt. Can I just send my card statement?
      answer: |
        Unfortunately not, as card statements <<aren't accepted as receipts|||are accepted only for hotel bills|||condition>>. A signed declaration won't work here either, because that's limited to amounts under <<$75|||$50|||number>> and your meal came to $92.50. You could try asking Copper Table for an itemized copy, or check with Paloma Reyes, <<who reviewed the report|||the head of payroll|||entity>>.
- context:
    - |
      {
        "object": "list",
        "as_of": "2025-07-15",
        "currency": "eur",
        "data": [
          {"number": "INV-2041", "customer": "Ostrava Bikes", "total": 360000, "amount_paid": 360000, "due_date": "2025-06-20", "status": "paid", "reminders_sent": 0},
          {"number": "INV-2048", "customer": "Maison Perle", "total": 525000, "amount_paid": 200000, "due_date": "2025-06-30", "status": "overdue", "reminders_sent": 2},
          {"number": "INV-2053", "customer": "Tindra Studio", "total": 89000, "amount_paid": 0, "due_date": "2025-07-10", "status": "overdue", "reminders_sent": 0},
          {"number": "INV-2060", "customer": "Ostrava Bikes", "total": 147500, "amount_paid": 0, "due_date": "2025-08-01", "status": "open", "reminders_sent": 0}
        ],
        "amounts_in": "cents",
        "has_more": false
      }
  answers:
    - query: Who's late paying us?
      answer: |
        Two customers are overdue as of July 15, owing **€4,140** between them:

        | Customer | Invoice | Still owed | Days late | Reminders |
        |---|---|---|---|---|
        | Maison Perle | INV-2048 | <<€3,250|||€5,250|||number>> | 15 | 2 |
        | Tindra Studio | <<INV-2053|||INV-2060|||literal>> | €890 | 5 | 0 |

        Maison Perle has already paid €2,000 toward its invoice<<||| and promised the rest by month end|||invented>>. Shall I send Tindra Studio a first reminder?
    - query: is ostrava all paid up
      answer: |
        Not entirely. <<The €3,600 invoice is settled, but the €1,475 one is still open|||The €1,475 invoice is settled, but the €3,600 one is still open|||relation>>, though it isn't due until August 1.
    - query: Tindra keeps ignoring our reminders, doesn't it?
      answer: |
        The records don't show any reminders sent to Tindra Studio. Their €890 invoice fell due on <<July 10|||June 30|||number>> and nothing has been paid on it. You may be thinking of <<Maison Perle|||Ostrava Bikes|||entity>>, which has been reminded twice.
- context:
    - |
      {"sku":"CHR-ERG-GRY","name":"Ergo task chair, grey","unitCostCents":11800,"reorderPoint":25,"locations":[{"warehouse":"Reno","onHand":64,"reserved":20,"available":44,"damaged":0},{"warehouse":"Columbus","onHand":18,"reserved":15,"available":0,"damaged":3},{"warehouse":"Savannah","onHand":31,"reserved":2,"available":29,"damaged":0}],"inbound":[{"po":"PO-5512","supplier":"Nordform","qty":80,"destination":"Columbus","eta":"2025-02-19","etaConfirmed":false,"received":false}],"backorderAllowed":true,"discontinued":false}
  answers:
    - query: how many grey ergo chairs can we sell right now
      answer: |
        You have <<73|||113|||number>> available: 44 in Reno and 29 in <<Savannah|||Columbus|||entity>>.
    - query: Columbus shows 18 on the shelf so why can't I allocate any?
      answer: |
        None of those 18 are free: <<15 are reserved and 3 are damaged|||3 are reserved and 15 are damaged|||relation>>. Another 80 are on order for Columbus from Nordform, with <<an unconfirmed|||a guaranteed|||overstated>> arrival date of February 19. If you can't wait, this chair can be backordered<<||| with a 20% deposit|||invented>>, or you could look at the stock in Reno and Savannah.
    - query: A customer wants 60 from a single warehouse. Options?
      answer: |
        No single warehouse can cover 60 at the moment. I see three ways to go:

        1. **Split the order.** <<Reno's|||Columbus's|||entity>> 44 plus 16 from Savannah would fill it now<<|||, at no extra freight cost|||invented>>.
        2. **Wait for the restock.** <<PO-5512|||PO-5521|||literal>> should bring 80 chairs to Columbus around February 19, although that date hasn't been confirmed.
        3. **Backorder the shortfall.** Backorders <<are|||aren't|||polarity>> allowed for this item.

        Which would suit your customer best?
- context:
    - |
      {
        "payment_run": "RUN-0930",
        "executed_at": "2025-09-30T12:00:05Z",
        "currency": "GBP",
        "payments": [
          {"vendor": "Thackeray Print", "amount_pence": 128400, "status": "settled", "remittance_emailed": true},
          {"vendor": "Greenway Cleaning", "amount_pence": 76000, "status": "returned", "return_reason": "beneficiary account closed", "remittance_emailed": false},
          {"vendor": "Axiom Steel", "amount_pence": 2215000, "status": "held", "hold_reason": "Payments over 10,000 GBP need a second signature", "awaiting": "Beatrix Lowe", "remittance_emailed": false},
          {"vendor": "Fenn Couriers", "amount_pence": 31600, "status": "settled", "remittance_emailed": true}
        ],
        "auto_retry": false
      }
  answers:
    - query: How did today's payment run go?
      answer: |
        Two of the four payments went through, for a total of **£1,600**.

        **Paid**
        - Thackeray Print: £1,284
        - Fenn Couriers: <<£316|||£3,160|||number>>

        **Not paid**
        - Greenway Cleaning: £760 came back because <<their account is closed|||our account was short of funds|||entity>>.<<||| I've emailed them for new bank details.|||invented>>
        - Axiom Steel: £22,150 is on hold <<until Beatrix Lowe adds|||even though Beatrix Lowe has added|||polarity>> a second signature.

        Remittance emails went to <<the two paid vendors|||all four vendors|||overstated>>.
    - query: Axiom is on the phone asking about their money
      answer: |
        Their £22,150 hasn't been released yet. <<Payments over £10,000 need|||Every payment needs|||condition>> a second signature, and this one is waiting on Beatrix Lowe<<|||, who should sign this afternoon|||invented>>.
    - query: will greenway just get paid next time automatically
      answer: |
        I wouldn't count on it, since automatic retry is <<switched off|||switched on|||polarity>> for this run. The £760 was returned because the receiving account has been closed<<||| since August|||invented>>, so I'd suggest getting up-to-date bank details from Greenway before you try again.
- context:
    - |
      {"card":{"holder":"Jonas Eklund","last4":"9024","frozen":false,"monthly_limit_cents":300000,"spent_cents":271500,"resets_on":"2025-06-01","blocked_categories":["gambling","gift_cards"]},"recent":[{"at":"2025-05-22T18:44:00Z","merchant":"DevSummit Tickets","amount_cents":64900,"result":"declined","decline_code":"over_monthly_limit"},{"at":"2025-05-21T12:10:00Z","merchant":"Noodle Yard","amount_cents":2380,"result":"cleared","receipt_attached":false},{"at":"2025-05-19T09:02:00Z","merchant":"Railhop","amount_cents":11200,"result":"cleared","receipt_attached":true}],"limit_increase":{"requested_limit_cents":400000,"state":"awaiting_manager","manager":"Carys Bowen"},"currency":"USD"}
  answers:
    - query: Why did my card get declined? So embarrassing
      answer: |
        Sorry, that's never fun. The $649 charge from DevSummit Tickets would have taken you over your monthly limit. You've spent $2,715 of your $3,000, which leaves <<$285|||$385|||number>>. The card itself <<isn't frozen|||has been frozen|||polarity>>.

        A request to raise the limit to $4,000 is <<waiting on|||already approved by|||polarity>> Carys Bowen. Otherwise, your limit resets on June 1.
    - query: any receipts i owe
      answer: |
        Among your recent charges, just one has cleared without a receipt: $23.80 at <<Noodle Yard|||Railhop|||entity>> on May 21.<<||| It's due within five days.|||invented>>
    - query: What are the restrictions on my card?
      answer: |
        Your card ending in <<9024|||9042|||literal>> has two kinds of restriction:

        - **Spending cap:** $3,000 per <<month|||week|||number>>, next resetting on June 1
        - **Blocked categories:** gambling<<|||, cash withdrawals|||invented>> and gift cards

        There's also a pending request to lift the cap by $1,000.
- context:
    - |
      {
        "threeWayMatch": {
          "result": "MISMATCH",
          "supplier": "Vellum Packaging",
          "item": "Double-wall carton, large",
          "purchaseOrder": {"id": "PO-88107", "qty": 2000, "unitPriceCents": 85, "buyer": "Hana Novak"},
          "goodsReceipt": {"id": "GR-3350", "qty": 1800, "receivedBy": "Luis Ortega", "date": "2025-08-12"},
          "invoice": {"id": "VP-61942", "qty": 2000, "unitPriceCents": 90, "totalCents": 180000, "dueDate": "2025-09-11"},
          "priceTolerancePct": 2,
          "paymentBlocked": true,
          "creditNoteRequested": false,
          "currency": "USD"
        }
      }
    - |
      AP handbook: a blocked invoice is released once the supplier issues a credit note or the buyer accepts the difference. Quantity differences can never be accepted by the buyer; only price differences can.
  answers:
    - query: Why is the Vellum invoice stuck?
      answer: |
        Payment is blocked because invoice VP-61942 fails the match on two counts:

        1. **Quantity.** Vellum <<billed for 2,000 cartons, but only 1,800 were received|||billed for 1,800 cartons, but 2,000 were received|||relation>>.
        2. **Price.** They charged $0.90 each against $0.85 on the purchase order, which is outside the <<2%|||5%|||number>> tolerance.

        At the agreed price, the cartons received come to $1,530, or $270 less than the $1,800 invoiced. <<No credit note has been requested yet|||A credit note has already been requested|||polarity>>. Want me to draft a message to Vellum?
    - query: can Hana just ok it
      answer: |
        Only in part. As the buyer, Hana can accept <<the higher price but not the 200 missing cartons|||the 200 missing cartons but not the higher price|||relation>>, so you'd still need a credit note from Vellum for those.
    - query: Who signed for the delivery, and when do we have to pay?
      answer: |
        <<Luis Ortega|||Hana Novak|||entity>> received the 1,800 cartons on August 12<<||| and noted that one pallet was missing|||invented>>; the goods receipt is GR-3350. The invoice is due on September 11, but payment is blocked for now, so it would be good to settle the mismatch before then.
- context:
    - |
      {"calls":[{"tool":"inventory.transfer","args":{"item":"Nitrile gloves M (box)","from":"Central store","to":"Eastside clinic","qty":50},"ok":true,"result":{"transfer_id":"TR-1409","qty_shipped":35,"qty_short":15,"state":"in_transit","eta":"2025-11-13","source_remaining":0}},{"tool":"purchasing.create_order","args":{"item":"Nitrile gloves M (box)","supplier":"Medira","qty":120},"ok":false,"error":{"code":"BELOW_MINIMUM","message":"Medira requires at least 200 boxes per order, unless the order is combined with other items totalling over $1,500."},"quote":{"unit_price_cents":640,"typical_lead_days":4}}]}
  answers:
    - query: Send 50 boxes of medium gloves to Eastside and reorder 120 from Medira
      answer: |
        Neither request went through in full, I'm afraid.

        **Transfer to Eastside**
        Only <<35|||15|||number>> of the 50 boxes could be shipped, which has emptied the central store. They're on their way under TR-1409 and expected on November 13<<||| before noon|||invented>>.

        **Medira order**
        This <<was refused|||was accepted|||polarity>>. Medira has a 200-box minimum, unless you combine the order with other items worth over <<$1,500|||$500|||number>>.

        Should I try again with 200 boxes?
    - query: have the gloves arrived
      answer: |
        <<Not yet, they're still in transit to|||Yes, they've been delivered to|||polarity>> the Eastside clinic.
    - query: What would the minimum order cost, and how fast would it come?
      answer: |
        At the quoted $6.40 a box, 200 boxes would cost $1,280<<|||, delivery included|||invented>>. Medira's lead time is <<typically|||guaranteed to be|||overstated>> four days. Nothing has been ordered so far, so just say the word if you want to go ahead.
- context:
    - |
      {
        "costCenter": "Marketing EMEA",
        "fiscalQuarter": "FY25-Q3",
        "currency": "EUR",
        "owner": "Thandi Mokoena",
        "lines": [
          {"category": "Events", "budget": 60000, "actual": 71500, "committed": 0},
          {"category": "Paid media", "budget": 90000, "actual": 62000, "committed": 18000},
          {"category": "Agencies", "budget": 30000, "actual": 24500, "committed": 5500},
          {"category": "Software", "budget": 12000, "actual": 9000, "committed": 0}
        ],
        "totals": {"budget": 192000, "actual": 167000, "committed": 23500, "uncommitted": 1500},
        "periodClosed": false,
        "note": "September card spend not yet imported; actuals may rise."
      }
  answers:
    - query: are we over budget
      answer: |
        Not overall, but only <<€1,500|||€25,000|||number>> of the €192,000 is left once commitments are counted. September's card spend hasn't been imported, so actuals <<could|||will certainly|||overstated>> go up.
    - query: Budget vs actuals by category, please.
      answer: |
        ### Marketing EMEA, Q3 FY25

        | Category | Budget | Spent | Committed | Left |
        |---|---|---|---|---|
        | Events | €60,000 | €71,500 | €0 | −€11,500 |
        | Paid media | €90,000 | €62,000 | <<€18,000|||€23,500|||number>> | €10,000 |
        | Agencies | €30,000 | €24,500 | €5,500 | €0 |
        | Software | €12,000 | €9,000 | €0 | €3,000 |

        <<Events|||Paid media|||entity>> is the only line that's overspent<<|||, mainly because of higher venue costs|||invented>>. The period <<is still open|||has been closed|||polarity>>, and September's card spend isn't included.
    - query: I'd like to give our agency another 4k of work. OK?
      answer: |
        There's no room for it on that line. The €30,000 agency budget is fully used, with <<€24,500 spent and €5,500 committed|||€5,500 spent and €24,500 committed|||relation>>, and €4,000 is also more than the €1,500 left across the whole cost center. I'd talk to Thandi Mokoena, who owns the budget<<||| and can approve overruns of up to 5%|||invented>>.
- context:
    - |
      Cycle count CC-0412, zone B, counted 2025-04-12 by R. Achebe

      bin   | item                | system_qty | counted_qty | unit_cost
      ------+---------------------+------------+-------------+----------
      B-01  | HDMI cable 2m       |        240 |         240 |      3.00
      B-02  | USB-C dock          |         45 |          39 |     70.00
      B-03  | Wireless mouse      |        110 |         118 |     12.00
      B-04  | Laptop sleeve 14in  |         60 |          58 |      9.00
      (4 rows)

      adjustments_posted: false
    - |
      Any bin whose variance is worth more than $200 must be recounted by a different person before the adjustment is posted. Smaller variances can be posted by the shift lead. Checking neighbouring bins for misplaced stock is advised.
  answers:
    - query: What did the zone B count turn up?
      answer: |
        Three of the four bins didn't match the system:

        - **USB-C docks (B-02):** 6 short, worth $420
        - **Wireless mice (B-03):** 8 <<over|||short|||polarity>>, worth $96
        - **Laptop sleeves (B-04):** 2 short, worth <<$18|||$9|||number>>

        The HDMI cables were spot on at 240. Only the docks are above the $200 threshold, so that bin needs a recount<<||| within 24 hours|||invented>>. No adjustments have been posted yet.
    - query: Can Achebe just recount the docks?
      answer: |
        No. The variance is worth more than $200, so the recount has to be done by <<someone else|||the warehouse manager|||entity>> <<before|||after|||relation>> the adjustment is posted.
    - query: i'm shift lead, what can i post now
      answer: |
        You can post the adjustments for the <<mice|||docks|||entity>> and the laptop sleeves, since both variances are under $200. Bin <<B-02|||B-01|||literal>> has to wait for its recount. It's also <<advisable|||compulsory|||overstated>> to check the neighbouring bins in case stock has simply been misplaced.
- context:
    - |
      <Invoice>
        <ID>2025-0877</ID>
        <IssueDate>2025-10-06</IssueDate>
        <DueDate>2025-11-05</DueDate>
        <Supplier>Brightwater Translations</Supplier>
        <Customer>Okapi Learning</Customer>
        <Currency>EUR</Currency>
        <Line><Item>Translation, English to Polish</Item><Quantity unit="words">10000</Quantity><Amount>1400.00</Amount></Line>
        <Line><Item>Proofreading</Item><Quantity unit="hours">8</Quantity><Amount>400.00</Amount></Line>
        <Line><Item>Rush surcharge</Item><Amount>200.00</Amount></Line>
        <Net>2000.00</Net>
        <Tax percent="21">420.00</Tax>
        <Payable>2420.00</Payable>
        <PaymentReference>BW-0877-OKA</PaymentReference>
        <Terms>2% off the payable amount if paid within 10 days of issue. Interest may be charged on late payments.</Terms>
      </Invoice>
  answers:
    - query: what's this invoice for
      answer: |
        It's a bill from **<<Brightwater Translations to Okapi Learning|||Okapi Learning to Brightwater Translations|||relation>>**, issued on October 6, 2025. It covers:

        - Translating 10,000 words<<||| of course material|||invented>> from English into <<Polish|||Czech|||entity>>: €1,400
        - Eight hours of proofreading: €400
        - A rush surcharge: €200

        With 21% tax on top of the €2,000 subtotal, the amount to pay is **€2,420**, due by November 5.
    - query: Does it matter when we pay?
      answer: |
        It does. You get 2% off, which saves €48.40, if you pay <<within ten days of the issue date, so by October 16|||at any time before the due date|||condition>>. The final deadline is November 5, and after that the supplier <<may|||will|||overstated>> charge interest<<||| at 1.5% a month|||invented>>.
    - query: reference for the transfer?
      answer: |
        Use **<<BW-0877-OKA|||BW-2025-OKA|||literal>>**.
- context:
    - |
      date,from,to,purpose,km,vehicle,claim_status
      2025-01-08,Office,Redfern depot,Stock audit,64,own car,paid
      2025-01-14,Home,Office,Commute,22,own car,rejected
      2025-01-21,Office,Alder Bay School,Installation,110,own car,approved
      2025-01-27,Office,Moss Lane surgery,Repair call,36,own car,submitted
      2025-01-30,Office,Redfern depot,Parts pickup,64,pool van,not_claimable
    - |
      Mileage is reimbursed at $0.50 per km for business travel in your own vehicle. Travel between home and the office is not reimbursed unless you were called in outside your rostered hours. Parking and tolls are claimed separately, with receipts. Approved claims are usually paid in the next pay run.
  answers:
    - query: How much mileage money am I still waiting for?
      answer: |
        Up to $73, from two trips. The 110 km to Alder Bay School ($55) has been approved, while the 36 km to Moss Lane surgery ($18) <<has only been submitted so far|||has been approved as well|||polarity>>. Approved claims are <<usually|||always|||overstated>> paid in the next pay run.

        You've already received <<$32|||$64|||number>> for the stock audit on January 8.
    - query: why was jan 14 rejected
      answer: |
        The log doesn't give a reason, but that trip was a commute, and home-to-office travel is <<only reimbursed when you're called in outside your rostered hours|||never reimbursed under any circumstances|||condition>>.
    - query: I drove to Redfern twice but only got paid once. Also, what about my parking?
      answer: |
        Both trips are in the log, but they're treated differently:

        - **January 8 (stock audit):** you drove your own car, and the claim was paid.
        - **January 30 (<<parts pickup|||repair call|||entity>>):** you took <<the pool van|||a rental car|||entity>>, so it isn't claimable. Mileage applies only to your own vehicle.

        **Parking** is claimed separately from mileage, as are tolls. You'll need your receipts<<||| for anything over $10|||condition>>.
- context:
    - |
      [2025-03-01 02:00:01] INFO  recurring-billing started, 186 subscriptions due
      [2025-03-01 02:03:47] WARN  customer="Pine & Pallet" amount=129.00 charge failed: card_expired; retry=none; customer emailed
      [2025-03-01 02:05:12] WARN  customer="Lumo Dental" amount=349.00 charge failed: insufficient_funds; retry=2025-03-04; customer emailed
      [2025-03-01 02:06:30] INFO  customer="Harrow Yoga" amount=59.00 skipped: subscription paused until 2025-04-01
      [2025-03-01 02:09:55] INFO  charged=183 failed=2 skipped=1 collected_usd=27614.00
      [2025-03-01 02:10:02] ERROR ledger export failed: token expired. Reconnect the ledger, then run `billctl export --date 2025-03-01`
      [2025-03-01 02:10:02] INFO  finished with errors
  answers:
    - query: Did billing run OK overnight?
      answer: |
        Mostly. It charged <<183 of the 186|||all 186|||overstated>> subscriptions due and collected $27,614, but finished with errors.

        - **Pine & Pallet ($129):** failed on an expired card, with no retry planned.
        - **Lumo Dental ($349):** failed for insufficient funds, and will be retried on <<March 4|||April 1|||number>>.
        - **Harrow Yoga ($59):** skipped, as the subscription is <<paused|||cancelled|||entity>>.

        The export to the ledger also failed because of an expired token.<<||| The accounting team has been alerted.|||invented>>
    - query: March revenue isn't showing in the ledger, how do I fix it
      answer: |
        The export failed at 2:10 am because its token had expired. <<Reconnect the ledger first, and then run|||Before you reconnect the ledger, run|||relation>> `<<billctl export --date 2025-03-01|||billctl sync --date 2025-03-01|||literal>>`. The problem was with the export step; the run had already collected $27,614 by then.
    - query: Do the customers with failed cards know?
      answer: |
        Yes, both Pine & Pallet and <<Lumo Dental|||Harrow Yoga|||entity>> were emailed<<||| a link to update their card|||invented>>.
