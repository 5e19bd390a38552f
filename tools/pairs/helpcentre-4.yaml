# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Refund an order

      Staff need the **Issue refunds** permission. You can refund an order for up to 150 days after payment.

      1. In your Stallwright admin, go to **Orders** and open the order.
      2. Click **Refund**.
      3. Enter the quantity for each item, or type an amount for a partial refund.
      4. Leave **Return to stock** ticked if the items can be sold again.
      5. Enter any shipping cost that you want to give back, then click **Send refund**.

      Money always goes back to the original payment method. If the customer paid partly with a gift card, the gift card is refunded first. Card refunds usually reach the customer in 5 to 8 business days. The processing fee from the original sale is not returned to you. A refund cannot be cancelled.
    - |
      ## Cancel an order

      You can cancel an order as long as none of its items has been fulfilled. Open the order, click **More actions > Cancel order**, and choose a reason. The reason is for your records and is not shown to the customer.

      What happens to the payment depends on its status. If it was only authorized, the authorization is voided and you pay no processing fee. If it was captured, choose **Refund now** or **Refund later**.

      Cancelled orders keep their order number and stay in your list with a line through them. They cannot be reopened, but you can click **Duplicate** to create a draft with the same items. Discount codes that were limited to one use per customer become available to that customer again. Orders with an open chargeback cannot be cancelled or refunded.
  answers:
    - query: Customer wants the refund on a different card. Possible?
      answer: |
        No, refunds always go back to the original payment method<<||| unless that card has expired|||invented>>.
    - query: do I get the processing fee back if I cancel an order
      answer: |
        It depends on the payment's status. If it was <<only authorized|||already captured|||relation>>, cancelling voids it and you pay no processing fee. Otherwise you'll be refunding the customer, and the fee from the original sale <<isn't|||is|||polarity>> returned to you.

        Keep in mind that you can only cancel while <<none of the items has been fulfilled|||at least one item is still unfulfilled|||condition>>.
    - query: How do I refund one broken mug out of an order of four?
      answer: |
        You'll need the **Issue refunds** permission, and it must be within <<150|||180|||number>> days of payment.

        1. Go to **Orders**, open the order and click **Refund**.
        2. Enter a quantity of 1 for the mug.
        3. Untick **Return to stock**, since it can't be sold again.
        4. Add any shipping you'd like to give back.
        5. Click <<**Send refund**|||**Refund later**|||entity>>.

        Double-check before sending, as refunds can't be cancelled. If they paid by card, the money <<usually arrives|||is guaranteed to arrive|||overstated>> in 5 to 8 business days<<|||, and they'll get a confirmation email straight away|||invented>>.
- context:
    - |
      Understanding stock numbers

      Cartlinnet shows four figures for each product at each location.

      On hand: the units physically at the location.
      Reserved: units in orders that have been placed but not yet shipped.
      Available: On hand minus Reserved. This is the number that customers can buy.
      Incoming: units on purchase orders or transfers that have not been received. They are not included in Available.

      Adding a product to a cart does not reserve it. When Available reaches zero, the product is shown as sold out, unless you have ticked **Keep selling when out of stock**. To correct a count, open **Products > Stock**, click the On hand figure, enter the new number and choose a reason. Adjustments are kept in the stock history for 13 months, with the name of the staff member who made them.
    - |
      Move stock between locations

      1. Go to **Products > Transfers** and click **Create transfer**.
      2. Choose the origin and the destination, and add the products.
      3. Click **Mark as sent**. The units leave the origin's On hand figure and appear as Incoming at the destination.
      4. When the goods arrive, open the transfer and click **Receive**.

      You can receive a transfer in several parts. Record broken units as **Rejected**; they are not added to stock at either location. A transfer can be edited or deleted only while it is a draft.

      The Corner plan includes 2 locations, High Street includes 6, and Emporium includes 30. Deactivated locations do not count toward the limit. Before you can deactivate a location, you have to move its stock and reassign its unshipped orders.
  answers:
    - query: 40 on hand, 12 reserved, 50 incoming. How many can people buy?
      answer: |
        Customers can buy <<28|||78|||number>>, which is On hand minus Reserved. Incoming units <<aren't|||are also|||polarity>> counted as Available.
    - query: We just opened a third shop and I can't add it. We're on Corner.
      answer: |
        Congratulations on the new shop! The Corner plan includes only 2 locations, so you'd need High Street, which includes <<6|||30|||number>><<|||, or an extra-location add-on|||invented>>.

        Alternatively, if there's a location you no longer use, deactivating it frees a slot. You'll first have to move its stock and reassign its <<unshipped orders|||staff members|||entity>>.
    - query: how do i send stock from the warehouse to my shop
      answer: |
        Create a transfer:

        1. Open **Products > Transfers** and click **Create transfer**.
        2. Set the warehouse as the origin and the shop as the destination, then add your products.
        3. Click **Mark as sent**. The units come off the warehouse's On hand figure and show as <<Incoming|||Reserved|||entity>> at the shop.
        4. Once they arrive, open the transfer and click **Receive**. You can do this in several parts.

        Check the details carefully, because you can edit a transfer <<only while it's a draft|||until it's been received|||condition>>. If anything arrives broken, record it as **Rejected**<<||| and attach a photo|||invented>>; those units <<aren't added to either location's stock|||go back into the warehouse's stock|||polarity>>.
- context:
    - |
      # Create a discount code

      Go to **Marketing > Discounts**, click **New discount** and choose a type: percentage, fixed amount, free shipping, or buy X get Y. Type a code of 4 to 24 letters and numbers, or click **Generate**. Codes are not case-sensitive.

      Under **Conditions** you can set a minimum spend, which is measured before tax and shipping. Under **Limits** you can cap the total number of uses, or allow one use per customer. Customers are recognised by their email address.

      Start and end times follow your store's time zone. A code with no end date runs until you click **Disable**. Discounts never apply to the purchase of gift cards. After a code has been used once, you can still change its dates and limits, but not its value.
    - |
      # Combining discounts

      By default, Tillberry allows one discount per order. If an order qualifies for several, the customer gets the one that saves them the most. To let discounts stack, tick **Can combine with others** on each of them. Up to three can be combined in one order.

      Stacked discounts are applied in this sequence:

      1. Product discounts
      2. Order discounts, calculated on the reduced subtotal
      3. Shipping discounts

      Two product discounts never apply to the same item, even when both are set to combine. Items with a sale price count as full-price items for this purpose, so codes do apply to them unless you tick **Exclude sale items**. Automatic discounts follow the same rules as codes. You can have 20 automatic discounts active at the same time.
  answers:
    - query: does shipping count toward the minimum spend
      answer: |
        No, the minimum spend is measured <<before tax and shipping|||after tax but before shipping|||condition>>.
    - query: I set my code to 15% instead of 10% and people have already used it. Can I change it?
      answer: |
        Unfortunately, once a code has been used you can change <<its dates and limits but not its value|||its value but not its dates and limits|||relation>>. Your best option is to click **Disable** on it and create a new 10% code under <<**Marketing > Discounts**|||**Settings > Checkout**|||entity>>.<<||| Customers who try the old code will be offered the new one automatically.|||invented>>
    - query: Can customers use a 10% off code and a free shipping code together?
      answer: |
        Yes, but not by default. Normally an order gets just one discount, the one that <<saves the customer the most|||the customer entered first|||condition>>.

        To let them stack, tick **Can combine with others** on <<both|||either one|||condition>> of them.

        **How stacking works**
        - An order can combine up to <<three|||four|||number>> discounts.
        - Product discounts apply first, then order discounts, then shipping discounts.
        - Two product discounts never apply to the same item.
        - Codes also work on sale items unless you tick **Exclude sale items**.
        - Gift card purchases<<||| and subscriptions|||invented>> are never discounted.
- context:
    - |
      ### Shipping zones and rates

      A zone is a group of countries or regions that share the same shipping rates. Customers whose address is outside every zone cannot check out. A region can belong to only one zone.

      1. In Vendamoor, open **Settings > Delivery** and click **Add zone**.
      2. Name the zone and tick the regions. Customers do not see this name.
      3. Click **Add rate** and choose **Flat**, **By weight**, **By order value** or **Live carrier rate**.
      4. Click **Save**.

      Weight-based rates use the total weight of the products plus the weight of your default box. Products with no weight entered count as 0 kg. Rates by order value use the subtotal after discounts. Live carrier rates need the Merchant plan. If several rates apply, the customer sees all of them, cheapest first.
    - |
      ### Buy and void shipping labels

      Open a paid order and click **Buy label**. Confirm the box size and weight, choose a service, and click **Purchase and print**. The order is marked as shipped and the tracking number is emailed to the customer. From the order list, you can buy up to 40 labels at once. Labels print at A4 or 4 x 6 inches.

      Label costs are added to your next Vendamoor bill. If the carrier finds that the parcel is heavier than you declared, the difference is charged later as an adjustment.

      You can void a label within 10 days of purchase, provided that the carrier has not scanned it. Open the order and choose **Label > Void**. The cost is credited to your account, and the order goes back to Unshipped. Reprinting a label is free.
  answers:
    - query: customer in Norway says she can't check out
      answer: |
        Check whether Norway is in one of your shipping zones, because customers outside every zone <<can't check out|||are charged your highest rate|||invented>>. You can add a zone under <<**Settings > Delivery**|||**Settings > Markets**|||entity>>.
    - query: Bought a label yesterday with the wrong box size. Parcel's still on my desk. Can I get my money back?
      answer: |
        Yes. Labels can be voided within <<10|||40|||number>> days as long as the carrier hasn't scanned them, so you're fine. Open the order and choose **Label > Void**.

        The cost is <<credited to your account|||refunded to your card|||entity>><<|||, minus a small handling fee|||invented>>, and the order returns to Unshipped. You can then click **Buy label** again with the right size.
    - query: How do I offer free shipping over $60?
      answer: |
        Use a rate based on order value:

        1. Open **Settings > Delivery**.
        2. Click **Add zone**, name it and tick the regions. The name is <<hidden from|||shown to|||polarity>> customers.
        3. Click **Add rate** and pick <<**By order value**|||**Live carrier rate**|||entity>>, then set it up as free for orders over $60.
        4. Click **Save**.

        The threshold uses the subtotal <<after|||before|||relation>> discounts. If other rates also apply to an order, the customer sees them all, with the cheapest first<<||| and delivery estimates beside each|||invented>>.
- context:
    - |
      Payout schedule

      Marketfern Pay sends your sales to your bank account, less fees and refunds. Your first payout is held for 10 days after your first sale while we verify your details. After that, funds become available according to your country:

      United Kingdom - 2 business days
      Canada - 3 business days
      New Zealand - 4 business days

      Under **Finances > Payouts > Schedule**, choose daily, weekly or monthly payouts. The minimum payout is 20 in your store's currency; smaller balances roll over. Your bank may take another day or two to show the money.

      Only the store owner can change the bank account. For security, payouts are paused for 5 days after a change. If refunds make your balance negative, we debit the shortfall from your bank account.
    - |
      Responding to a chargeback

      When a customer disputes a payment with their bank, the disputed amount and a fee of 18 in your store's currency are taken from your next payout. You have 12 days to respond.

      1. Open **Finances > Disputes** and select the case.
      2. Click **Add evidence** and upload PDF or JPEG files, up to 8 MB in total.
      3. Click **Submit response**. You can submit only once.

      Useful evidence includes proof of delivery, messages from the customer and your returns policy. The customer's bank makes the decision, which can take up to 75 days and is final. If you win, both the amount and the fee are returned. If you agree with the customer, click **Accept dispute**; the fee still applies. Do not refund a disputed order separately.
  answers:
    - query: changed my bank details on Monday and no payout since
      answer: |
        That's expected: payouts are paused for <<5|||10|||number>> days after a bank account change, as a security measure.<<||| Support can lift the pause early if you send a bank statement.|||invented>>
    - query: I'm a new seller in Canada. When do I get paid?
      answer: |
        Your first payout is held for 10 days after <<your first sale|||you open your store|||condition>> while your details are verified. From then on, funds in Canada become available in <<3|||2|||number>> business days, and your bank <<may|||will|||overstated>> need another day or two to show them.

        You can pick daily, weekly or monthly payouts under **Finances > Payouts > Schedule**. Balances below 20 in your store's currency roll over.
    - query: Got my first chargeback and the parcel was definitely delivered. What now?
      answer: |
        That's frustrating, but you can contest it. You have **12 days** to respond.

        1. Select the case in **Finances > Disputes**.
        2. Click **Add evidence** and upload your proof of delivery, along with any customer messages and your returns policy. Files must be PDF or <<JPEG|||PNG|||entity>>, 8 MB <<in total|||each|||condition>>.
        3. Click **Submit response**. You only get one submission, so include everything.

        <<The customer's bank|||Marketfern Pay|||entity>> decides, which can take up to 75 days. If you win, you get back <<both the amount and the fee|||the amount but not the fee|||polarity>>. Meanwhile, don't refund the order separately.
- context:
    - |
      ## Options and variants

      Options are the ways in which a product can differ, such as size or colour. Each combination of option values is a variant, with its own price, SKU, weight and stock. A product in Wareloft can have up to 4 options and 240 variants.

      To add them, open the product, scroll to **Variants** and click **Add option**. Enter the values, separated by commas, and click **Generate variants**. New variants copy the product's price and start with zero stock. Delete any combinations that you do not sell.

      Each variant can be linked to one image from the product's gallery. SKUs are optional, but they must be unique across your store. For text that the customer types in, such as an engraving, use **Personalisation** instead, which does not create variants.
    - |
      ## Update products with a CSV file

      1. Go to **Catalogue** and click **Export** to download your current products.
      2. Edit the file. Each variant has its own row. Do not change the `variant_id` column, which is used to match rows to existing variants.
      3. Click **Import**, choose the file (12 MB at most) and tick **Update existing products**.
      4. Review the summary and click **Run import**.

      An empty cell clears the existing value. To leave a field untouched, remove its whole column from the file. Rows without a `variant_id` create new products, which are saved as drafts. Removing a row does not delete the variant.

      Write prices with a decimal point and no currency symbol. An import cannot be stopped once it has started, so keep the original export as a backup.
  answers:
    - query: Shirt in 8 sizes, 10 colours and 2 fits. Does that fit in one product?
      answer: |
        Yes. That's 3 options and <<160|||180|||number>> variants, within the limits of 4 options and <<240|||200|||number>> variants per product.
    - query: My CSV import wiped all my descriptions! I left those cells blank on purpose.
      answer: |
        I'm sorry, that's a nasty surprise. In Wareloft, <<an empty cell clears the existing value, while removing the whole column|||removing the whole column clears the existing value, while an empty cell|||relation>> leaves the field untouched.

        If you kept your original export, you can import it again with **Update existing products** ticked to put the descriptions back.<<||| Otherwise, support can restore them from a nightly backup.|||invented>>
    - query: quickest way to change prices on hundreds of variants
      answer: |
        Use a CSV file:

        1. In **Catalogue**, click **Export**, and keep a copy as a backup.
        2. Update the prices, using a decimal point and <<no|||your|||polarity>> currency symbol. Leave the <<`variant_id`|||`product_id`|||literal>> column alone, as it matches rows to your variants.
        3. Click **Import**, select the file (up to 12 MB) and tick **Update existing products**.
        4. Check the summary, then click **Run import**.

        Once it's started, the import can't be stopped<<|||, and your storefront is paused until it ends|||invented>>. Any row missing its ID creates a new <<draft|||published|||entity>> product.
- context:
    - |
      Staff accounts

      Give each person their own login rather than sharing yours. The number of staff accounts depends on your Shopquill plan: Launch has 2, Grow has 8 and Expand has 25. The owner's account is not counted.

      To add someone, go to **Settings > Team**, click **Add staff**, enter their email address and choose a role:

      - **Packer** can view orders and print packing slips, but cannot see prices.
      - **Support** can view and edit orders and customers, and refund up to $100 per order.
      - **Merchandiser** can edit products, collections and discounts.
      - **Manager** can do everything except change the plan, the payout account or the owner.

      Custom roles are available on Expand. Invitations expire after 3 days. The owner can make two-step sign-in compulsory for all staff under **Settings > Security**.
    - |
      Partner access

      Designers and agencies should use partner access, which does not take up a staff account. Give the partner your five-digit request code from **Settings > Team > Partners**. They send a request listing the permissions that they need, and the owner clicks **Grant** or **Decline**. Access ends automatically if the partner has not signed in for 60 days.

      Transfer ownership

      Only the current owner can transfer a store, and the new owner must already be a staff member. Open **Settings > Team**, click your own name and then **Transfer store**. Enter your password to confirm. You become a Manager afterwards. Billing and payout details are not changed by the transfer, so the new owner should update them promptly. A store with an unpaid Shopquill invoice cannot be transferred.
  answers:
    - query: which role for a warehouse temp who shouldn't see prices
      answer: |
        Choose <<**Packer**|||**Support**|||entity>>. That role can view orders and print packing slips<<||| and shipping labels|||invented>> without seeing prices.
    - query: Both our Launch staff slots are used. Do I have to upgrade to let a web designer in?
      answer: |
        No, designers can use partner access, which <<doesn't use|||uses|||polarity>> a staff account. Send them your <<five|||eight|||number>>-digit request code from **Settings > Team > Partners**. They'll request the permissions they need, and <<the owner|||any Manager|||entity>> clicks **Grant**.

        Their access ends by itself <<if they go 60 days without signing in|||60 days after it's granted|||condition>>.
    - query: I'm selling my shop. How do I hand it over?
      answer: |
        ### Before you start
        - Add the buyer as a staff member, since the new owner <<must|||can optionally|||polarity>> be one already.
        - Pay any outstanding Shopquill invoices.

        ### Transfer
        1. Open **Settings > Team** and click <<your own|||the buyer's|||relation>> name.
        2. Click **Transfer store**.
        3. Confirm with your password<<||| and a code sent to your phone|||invented>>.

        ### Afterwards
        You'll become a Manager. Billing and payout details <<stay as they are|||are cleared|||polarity>>, so remind the buyer to update them promptly.
- context:
    - |
      # Abandoned checkout reminders

      A checkout counts as abandoned when a shopper enters their email address but does not pay within 30 minutes. Basketry can then send up to three reminders, each with a link that restores the cart.

      1. Open **Marketing > Automations**.
      2. Select **Recover checkouts** and click **Edit**.
      3. Set the delay for each email. The defaults are 2 hours, 24 hours and 3 days.
      4. Click **Turn on**.

      No reminder is sent if the shopper has since placed an order, if everything in the cart is sold out, or if the payment was blocked as high risk. By default, reminders go only to shoppers who agreed to marketing. You can change this under **Audience**, but check your local law first. Abandoned checkouts are deleted after 3 months.
    - |
      # Customise notification emails

      Go to **Settings > Notifications** and choose a template. Your logo and accent colour are set once under **Branding** and apply to every template. Click **Send test** to receive a sample with made-up order details, or **Reset to default** to discard your changes to that template.

      Order confirmations and refund notices cannot be switched off. Shipping updates and review requests can.

      Until you verify your own domain, emails are sent from `shops@mail.basketry.example`, with your store address as the reply-to. To send from your own address, click **Verify domain** and add the three DNS records shown. Addresses at free email providers cannot be verified.

      Each order's timeline shows which emails were sent and whether they were delivered. To send one again, click **Resend** beside it.
  answers:
    - query: Can I turn off order confirmation emails?
      answer: |
        No, order confirmations and <<refund notices|||shipping updates|||relation>> can't be switched off.
    - query: why do my emails come from some basketry address instead of mine
      answer: |
        Basketry sends from <<`shops@mail.basketry.example`|||`noreply@basketry.example`|||literal>> until you verify your own domain, though replies still go to your store address. To change that, click **Verify domain** and add the <<three|||two|||number>> DNS records it shows you.<<||| Verification normally completes within 24 hours.|||invented>> This won't work with an address from a free email provider.
    - query: Reminders are on but lots of abandoned checkouts never got one. Why not?
      answer: |
        A likely reason is marketing consent: by default, reminders go only to shoppers who opted in. You can change that under <<**Audience**|||**Branding**|||entity>>, but check your local law first.

        Basketry also skips the reminder when:
        - the shopper has placed an order since
        - <<everything|||any item|||condition>> in the cart is sold out
        - the payment was blocked as high risk<<||| or the cart is worth under $10|||invented>>

        Finally, very recent checkouts may just not be due yet. The default delay for the first email is <<2 hours|||30 minutes|||number>>.
- context:
    - |
      ## Sell gift cards

      Gift cards are included in all paid Counterpane plans, but cannot be sold during a trial. Go to **Products > Gift cards**, click **Add gift card product** and enter the amounts that you want to offer, up to $750 each. The buyer receives a 16-character code by email once the order is paid, or can have it sent to someone else on a chosen date.

      No tax is charged when a gift card is bought. Tax is calculated when it is spent. Customers can use several cards in one order, and any unused balance stays on the card. A gift card cannot be used to buy another gift card.

      Cards never expire by default. You can set an expiry period under **Settings > Gift cards**, which applies only to cards issued afterwards.
    - |
      ## Manage issued gift cards

      Under **Products > Gift cards > Issued**, you can search by customer name or by the last four characters of the code. For security, staff can never see the full code. If a customer has lost theirs, open the card and click **Resend**, and the same code is emailed to the address on file.

      If a code may have been stolen, click **Deactivate**. This is permanent. Note the remaining balance, then click **Issue card** to create a replacement for that amount. Cards that you issue by hand do not appear in sales reports until they are spent.

      Balances cannot be topped up or moved between cards. Refunding the order in which a gift card was bought deactivates the card automatically. The **Outstanding balances** report shows the total value of all unspent cards.
  answers:
    - query: can a customer add more money to her gift card
      answer: |
        No, balances can't be topped up<<||| online, only in person|||invented>> or moved between cards.
    - query: If I set a 2 year expiry now, does it hit the cards we've already sold?
      answer: |
        No. An expiry period applies <<only to cards issued after you set it|||only to cards that haven't been used yet|||condition>>. You can set it under <<**Settings > Gift cards**|||**Products > Gift cards > Issued**|||entity>>, and without one, cards never expire.
    - query: A customer thinks someone else has seen his gift card code. What should I do?
      answer: |
        Deactivate the card and give him a replacement:

        1. Go to **Products > Gift cards > Issued** and search by his name or the <<last|||first|||polarity>> four characters of the code.
        2. Note the remaining balance.
        3. Click **Deactivate**. This <<is permanent|||can be reversed later|||polarity>>.
        4. Click **Issue card** and create a new one for <<the remaining balance|||the card's original value|||entity>>.

        Don't use **Resend** here, since it just emails the same code again. The replacement won't show in your sales reports until it's spent<<|||, and it's valid for 16 months|||invented>>.
- context:
    - |
      Fraud screening

      Every card order placed through Peddlewise gets a risk score from 0 to 99. The score takes into account whether the billing address matches the card, the distance between the shopper's IP address and the delivery address, and the number of failed payment attempts.

      | Score | Label | Default action |
      |---|---|---|
      | 0-39 | Low | Accepted |
      | 40-74 | Elevated | Accepted and flagged |
      | 75-99 | High | Held for review |

      Held orders are not sent to your warehouse and the payment is not captured. Open **Orders > Review** and click **Release** or **Reject**. If you do nothing for 6 days, the order is cancelled. A low score is not a guarantee, and you remain responsible for chargebacks. Orders paid by bank transfer are not scored.
    - |
      Block and allow lists

      Store owners and managers can add their own rules under **Settings > Risk > Lists**. You can block an email address, an IP address or a delivery postcode. Blocked shoppers see a general "Payment could not be completed" message and are not told why.

      Add trusted customers to the allow list by email address, and their orders will skip review whatever their score. If an order matches both lists, the block list wins. Each list holds up to 2,000 entries.

      Changing the score thresholds requires the Pro plan. Before you save a new threshold, click **Simulate** to see how it would have treated your last 90 days of orders. Changes apply to new orders only, so orders that are already on hold still have to be released by hand.
  answers:
    - query: order scored 62, will it be held?
      answer: |
        Not with the default settings. A score of 62 is <<Elevated|||Low|||entity>>, so the order is accepted and flagged; holds start at <<75|||70|||number>>.
    - query: Does a blocked person know we blocked them?
      answer: |
        They aren't told why. All they see is a generic <<"Payment could not be completed"|||"Your card was declined by your bank"|||literal>> message<<||| with a link to your contact page|||invented>>.
    - query: One of my best wholesale customers keeps getting held for review. How do I stop that?
      answer: |
        Put them on your allow list. A store owner or manager can add their <<email address|||IP address|||entity>> under **Settings > Risk > Lists**, and their orders will then skip review regardless of score.

        A few things to watch:

        - **Orders already on hold** still need releasing by hand in **Orders > Review**. After 6 days with no action, they're <<cancelled|||released|||polarity>>.
        - **Check your block list**, because <<it beats the allow list|||the allow list beats it|||relation>> when an order matches both.
        - **Chargebacks** remain your responsibility<<||| unless the order scored under 40|||invented>>.
- context:
    - |
      ### Close the register

      At the end of each shift, count the cash drawer in the Kioskade POS app.

      1. Tap **Menu > Register > End shift**.
      2. Count the cash and enter the total, or tap **Count by denomination**.
      3. Enter the float to leave in the drawer for the next shift.
      4. Tap **Close and print**.

      The app compares your count with the expected amount, which is the opening float plus cash sales and pay-ins, minus cash refunds and pay-outs. A difference of more than $5 requires a note and a supervisor's PIN. Cashiers do not see the expected amount until they have entered their count.

      A closed shift cannot be reopened or edited. Shifts left open are not closed automatically. Past shifts are listed in the back office under **Reports > Cash**.
    - |
      ### Selling while offline

      If the internet connection drops, an amber bar appears and Kioskade keeps working. You can take cash as usual. You cannot give refunds, redeem gift cards or add new products until you are back online.

      Offline card payments are off by default. The account owner can turn them on in the back office under **Payments > Offline**, and set a limit for each transaction of up to $300. Cards are not checked with the bank until you reconnect, and you bear the loss if one is declined. Reconnect within 48 hours, or the stored payments expire.

      Important: Do not sign out or delete the app while sales are waiting to upload, as they will be lost. Printed receipts work offline. Email receipts are queued and sent when the connection returns.
  answers:
    - query: drawer is $12 short, can I still close
      answer: |
        Yes, but because the difference is over <<$5|||$10|||number>>, you'll need to add a note and get <<a supervisor's|||the account owner's|||entity>> PIN.
    - query: I typed the wrong cash total and closed the shift. How do I fix it?
      answer: |
        Unfortunately, a closed shift can't be reopened or edited<<||| after midnight|||invented>>. You can still look it up in the back office under **Reports > Cash**, but the help articles I have don't describe a way to correct the count.
    - query: We're doing a weekend market with no signal. What will work?
      answer: |
        Kioskade keeps running offline, with some limits.

        **Works**
        - Cash sales
        - Printed receipts (email receipts go out once you reconnect)
        - Card payments, <<if the account owner has turned them on under **Payments > Offline**|||with no setup needed|||condition>>

        **Doesn't work**
        - Refunds<<||| and discounts|||invented>>
        - Redeeming gift cards
        - Adding new products

        For cards, the per-transaction limit can be set as high as $300, and <<you bear|||Kioskade bears|||entity>> the loss if one is later declined. Get back online within <<48|||72|||number>> hours or the stored payments expire. And don't sign out or delete the app before your sales have uploaded!
- context:
    - |
      ## Preview and publish a theme

      Your Awningly store has one live theme and can keep up to 12 others in the library. To try changes safely, go to **Storefront > Themes**, open the menu on the live theme and click **Make a copy**. Edit the copy, then click **Share preview** to get a link that works for 7 days without a login. Checkout is disabled in previews.

      When you are ready, click **Publish**, or **Schedule** to pick a date and time. The previous theme moves to the library with its settings intact, so you can switch back.

      Products, pages, menus and blog posts belong to the store rather than to the theme, so editing them affects the live site straight away. Theme updates keep your settings but do not keep changes made in the code editor.
    - |
      ## Redirect old links

      When you change the address of a product or a page, leave **Create a redirect** ticked and Awningly will send visitors from the old address to the new one. To add one yourself:

      1. Open **Storefront > Redirects** and click **Add**.
      2. In **From**, enter the old path, beginning with a slash.
      3. In **To**, enter a path or a full address on another site.
      4. Click **Save redirect**.

      All redirects are permanent (status 301). A redirect works only if the old path no longer shows a page, so hide or delete that page first. Wildcards are not supported, and paths that begin with `/checkout` or `/account` cannot be redirected. You can store 10,000 redirects, and add them in bulk by uploading a two-column CSV file.
  answers:
    - query: are the redirects 301 or 302
      answer: |
        They're all <<permanent 301|||temporary 302|||literal>> redirects.
    - query: I added a redirect and it does nothing
      answer: |
        The old page may still be live. A redirect only works once that path <<no longer shows a page|||has been removed from your menus|||condition>>, so hide or delete the page first.

        Also check that the **From** path starts with a slash and has no wildcards. Paths beginning with `/checkout` or <<`/account`|||`/cart`|||literal>> can't be redirected at all.<<||| New redirects can take up to an hour to start working.|||invented>>
    - query: How can I prepare a holiday redesign without customers seeing it?
      answer: |
        Work on a copy of your theme:

        1. In **Storefront > Themes**, open the live theme's menu and click **Make a copy**.
        2. Make your changes in the copy.
        3. To get feedback, click **Share preview**. The link lasts <<7|||12|||number>> days and <<needs no|||requires a|||polarity>> login.
        4. Click **Publish** when it's ready, or **Schedule** to set a date and time.

        **Careful:** products, pages, menus and blog posts belong to the <<store, not the theme|||theme, not the store|||relation>>, so edits to those go live immediately.

        Your current theme moves to the library with its settings<<||| for 30 days|||invented>>, so you can switch back after the holidays.
