# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {
        "customer": "Imani Castellanos",
        "as_of": "2025-05-20T09:00:00-07:00",
        "accounts": [
          {"nickname": "Everyday Checking", "last4": "2210", "current_cents": 184350, "available_cents": 152150, "overdraft_protection": false,
           "pending": [{"merchant": "Seacliff Inn", "type": "hold", "cents": 27500}, {"merchant": "Gasway 114", "type": "purchase", "cents": 4700}]},
          {"nickname": "Rainy Day Savings", "last4": "8846", "current_cents": 920000, "available_cents": 920000, "apy_percent": 3.85, "rate_type": "variable", "interest_ytd_cents": 11642},
          {"nickname": "12-Month CD", "last4": "5037", "current_cents": 500000, "available_cents": 0, "apy_percent": 4.4, "rate_type": "fixed", "matures_on": "2025-11-02", "early_withdrawal_penalty": "90 days of interest"}
        ]
      }
  answers:
    - query: balances please
      answer: |
        Here's where things stand as of May 20, Imani:

        - **Everyday Checking (…2210):** <<$1,843.50, of which $1,521.50|||$1,521.50, of which $1,843.50|||relation>> is available
        - **Rainy Day Savings (…<<8846|||8864|||literal>>):** $9,200.00, earning a <<variable|||fixed|||entity>> 3.85% APY
        - **12-Month CD (…5037):** $5,000.00, maturing November 2<<||| and set to renew automatically|||invented>>

        Altogether, that's $16,043.50 across your three accounts.
    - query: Why is my available balance lower than my current balance?
      answer: |
        Two pending items account for the $322 gap in your checking account: a $275 hold from <<Seacliff Inn|||Seacliff Car Rental|||entity>> and a $47 purchase at Gasway.<<||| The hold will drop off within three business days.|||invented>> It's best to go by the available figure when you spend, especially as overdraft protection is <<turned off|||turned on|||polarity>> for this account.
    - query: can I take money out of the CD now
      answer: |
        Withdrawing before it matures on November 2 would cost you <<90 days|||12 months|||number>> of interest<<||| plus a $25 processing fee|||invented>>. You might prefer to use your savings, where the whole $9,200 is available.
- context:
    - |
      {"transferId":"tr_8K2M41","status":"PENDING_REVIEW","amountCents":480000,"currency":"USD","from":{"name":"Checking","last4":"6671"},"to":{"name":"Ortega Roofing LLC","bank":"Prairie Union","last4":"0925","isNewPayee":true},"memo":"Deposit, garage roof","submittedAt":"2025-08-04T15:12:00-05:00","fundsDebited":false,"fundsOnHold":true,"feeCents":0,"cancellable":true,"review":{"reason":"FIRST_PAYMENT_OVER_THRESHOLD","thresholdCents":250000,"customerActionRequired":false}}
    - |
      Payment reviews
      A first payment above the threshold to a new payee is checked by our security team. Most reviews finish within one business day. We may phone you to confirm the details, but we will never ask for your password or a one-time code. After approval, the payment reaches the payee in two business days. You can cancel from Payments > Activity while the review is open.
  answers:
    - query: Did my payment to the roofer go out?
      answer: |
        Not yet. Your $4,800 payment to Ortega Roofing is <<still under review|||approved and queued|||entity>>, because it's your first one to them and it's over <<$2,500|||$2,000|||number>>. The money <<is on hold but hasn't left|||has already left|||polarity>> your checking account.

        You don't need to do anything. <<Most|||All|||overstated>> reviews are done within a business day, and after approval it takes two more business days to arrive.
    - query: Someone called about this transfer and wants the code you texted me. OK to give it?
      answer: |
        **No, please don't share it.** We may call to confirm a payment's details, but we never ask for a one-time code or your password<<||| unless the payee is new|||condition>>. I'd hang up and contact the bank directly.<<||| I've locked your online banking as a precaution.|||invented>>
    - query: I changed my mind about the roofer, how do I stop it
      answer: |
        You can still stop it, as long as <<the review is open|||the payee hasn't received it|||condition>>:

        1. Go to **<<Payments > Activity|||Payments > Payees|||literal>>**.
        2. Cancel the $4,800 payment to Ortega Roofing LLC (reference tr_8K2M41).

        I'd do it soon, since most reviews wrap up within <<one business day|||two business days|||number>>. So far, nothing has been debited from your account ending in <<6671|||0925|||literal>>.
- context:
    - |
      freeze_card -> {"card_last4": "4409", "type": "debit", "frozen": true, "frozen_at": "2025-10-12T22:41:00+01:00", "blocks": ["in_store", "online", "atm", "mobile_wallet"], "still_allowed": ["direct_debits", "incoming_refunds"], "reversible": true}

      order_replacement -> {"ok": false, "error": "address_unconfirmed", "detail": "Postal address was changed in the last 30 days. Customer must confirm it in the app with a selfie check before a card can be sent.", "replacement_fee_pence": 0, "delivery_working_days": "3-5"}

      recent_activity -> [{"merchant": "The Copper Kettle", "pence": 1860, "time": "2025-10-12T19:05", "method": "chip_and_pin", "result": "approved"}, {"merchant": "QuikMart Camden", "pence": 4299, "time": "2025-10-12T22:17", "method": "contactless", "result": "approved"}, {"merchant": "QuikMart Camden", "pence": 9500, "time": "2025-10-12T22:20", "method": "contactless", "result": "declined"}]
  answers:
    - query: Lost my wallet tonight!! Freeze my card and send a new one
      answer: |
        That's stressful, I'm sorry. Here's where we are.

        **Your card is frozen.** As of 10:41 pm, the debit card ending 4409 can't be used in shops, online, at cash machines or through a mobile wallet.

        **<<I couldn't order the replacement yet|||I've ordered your replacement|||polarity>>.** Your <<postal address|||phone number|||entity>> changed within the last 30 days, so you need to confirm it in the app with a selfie check. The new card is free and takes <<3–5|||1–2|||number>> working days once it's sent.

        **Please check these two.** At QuikMart Camden, <<£42.99 was approved and £95 was declined|||£95 was approved and £42.99 was declined|||relation>> shortly before the freeze. Were they you?
    - query: will my rent direct debit still go through while it's frozen?
      answer: |
        Yes, the freeze doesn't block direct debits<<|||, standing orders|||invented>> or incoming refunds.
    - query: The last thing I paid for was dinner at the Copper Kettle. Has anyone used it since?
      answer: |
        It looks that way. After your £18.60 dinner, there were two <<contactless|||chip and PIN|||entity>> attempts at QuikMart Camden. The first, for £42.99 at 10:17 pm, went through. The second, for £95 three minutes later, was declined<<||| for exceeding your spending limit|||invented>>. The card is frozen now.<<||| The £42.99 will be refunded to you by tomorrow.|||invented>>
- context:
    - |
      card: Juniper Cash Rewards, ending 1183
      statement_period: 2025-02-09 to 2025-03-08
      statement_balance: 1,264.80
      payments_since_statement: 400.00
      remaining_statement_balance: 864.80
      new_purchases_since_statement: 212.35
      current_balance: 1,077.15
      minimum_payment: 35.00
      minimum_payment_met: true
      due_date: 2025-04-03
      credit_limit: 6,000.00
      purchase_apr: 22.49%
      cash_advance_apr: 29.99%
      autopay: off
      cashback_available: 58.12
    - |
      How to avoid interest. We do not charge interest on purchases if you pay your entire statement balance by the due date each month. Cash advances accrue interest from the day they are taken. Payments made after 8 p.m. Eastern are credited the next day. Cashback can be redeemed as a statement credit once you have at least $25, but it does not count toward your minimum payment.
  answers:
    - query: How much do I need to pay so I don't get charged interest?
      answer: |
        Pay **<<$864.80|||$1,077.15|||number>>** by April 3, which is what's left of your statement balance after the $400 you've paid. If you leave it until that day, get it in by 8 p.m. <<Eastern|||Pacific|||entity>>.
    - query: Summarize my credit card account for me
      answer: |
        ## Juniper Cash Rewards (…1183)

        **What you owe**
        - Current balance: $1,077.15 on a $6,000 limit
        - Left from your last statement: $864.80, due April 3
        - New purchases since then: $212.35

        **Payments**
        - You've <<already covered|||not yet covered|||polarity>> the $35 minimum.
        - Autopay is off<<|||, but you'll get a reminder five days before the due date|||invented>>.

        **Rates and rewards**
        - APR is <<22.49% on purchases and 29.99% on cash advances|||29.99% on purchases and 22.49% on cash advances|||relation>>.
        - You have $58.12 in cashback, which you can take as a statement credit<<||| or as gift cards|||invented>>.
    - query: If I take out cash and pay it back before the due date it's interest free, yeah?
      answer: |
        Unfortunately not. Interest on a cash advance starts <<the day you take it|||the day your statement closes|||condition>>, at <<29.99%|||22.49%|||number>> APR. Paying your full statement balance on time only spares you interest on purchases.
- context:
    - |
      {
        "disputes": [
          {
            "caseNumber": "D-448120",
            "merchant": "FlexFit Online",
            "amountCents": 8900,
            "reason": "charged_after_cancellation",
            "openedOn": "2025-06-02",
            "status": "awaiting_merchant_response",
            "provisionalCredit": {"issued": true, "date": "2025-06-05", "reversibleIfLost": true},
            "merchantDeadline": "2025-07-02",
            "documentsRequested": [{"name": "cancellation confirmation", "received": false, "dueOn": "2025-06-20", "uploadAt": "https://secure.alderbank.example/disputes"}]
          },
          {
            "caseNumber": "D-431977",
            "merchant": "Cabline Taxis",
            "amountCents": 3140,
            "reason": "duplicate_charge",
            "openedOn": "2025-04-11",
            "status": "closed_in_customer_favor",
            "closedOn": "2025-05-06",
            "creditFinal": true
          }
        ]
      }
  answers:
    - query: I see $89 back in my account. So I won the FlexFit dispute?
      answer: |
        Not yet. The $89 credited on June 5 is provisional, and it <<can be taken back|||is yours to keep even|||condition>> if the case goes against you. FlexFit has until <<July 2|||June 20|||number>> to respond.<<||| If they don't, you win automatically.|||invented>>

        We're also <<still missing|||now reviewing|||polarity>> your cancellation confirmation, which is due by June 20.
    - query: what happened with the taxi one
      answer: |
        It was closed in <<your|||the merchant's|||entity>> favor on May 6, and the $31.40 credit for the duplicate charge is final.
    - query: Do you need anything from me on my disputes?
      answer: |
        Yes, one document.

        - **What:** your cancellation confirmation<<||| showing your FlexFit member number|||invented>>
        - **For:** case <<D-448120|||D-431977|||literal>>, the $89 FlexFit Online charge
        - **By:** June 20
        - **Where:** <<https://secure.alderbank.example/disputes|||https://secure.alderbank.example/uploads|||literal>>

        Your other dispute, over a <<duplicate charge|||charge after cancellation|||entity>> from Cabline Taxis, is already closed, so there's nothing to do there.
- context:
    - |
      {"month":"2025-09","currency":"USD","income_cents":520000,"total_spent_cents":331000,"previous_month_spent_cents":298000,"categories":[{"name":"Rent","cents":165000,"previous_cents":165000,"budget_cents":165000,"transactions":1},{"name":"Groceries","cents":48000,"previous_cents":54000,"budget_cents":55000,"transactions":9},{"name":"Dining out","cents":41000,"previous_cents":26000,"budget_cents":30000,"transactions":17,"top_merchant":"Noodle Republic"},{"name":"Transport","cents":19000,"previous_cents":21000,"budget_cents":20000,"transactions":12},{"name":"Shopping","cents":58000,"previous_cents":32000,"budget_cents":null,"transactions":5,"top_merchant":"Voltique Electronics"}],"excludes":["pending transactions","transfers between own accounts"],"budget_alerts_enabled":false}
  answers:
    - query: Why did I spend so much more in September than in August?
      answer: |
        You spent $3,310 in September, which is $330 more than in August. Two categories drove it:

        - **Shopping** rose by <<$260|||$320|||number>> to $580, with Voltique Electronics as your top merchant<<||| thanks to a new pair of headphones|||invented>>.
        - **Dining out** climbed from $260 to $410, over 17 transactions.

        That was partly offset by spending <<less|||more|||polarity>> on groceries and transport, while rent didn't change. Note that these figures leave out pending transactions and transfers <<between your own accounts|||to other people|||entity>>.
    - query: did I stay within budget
      answer: |
        Mostly. The only budget you went over was <<dining out|||transport|||entity>>, by $110. <<Groceries came in $70 under and transport $10 under|||Groceries came in $10 under and transport $70 under|||relation>>, and rent was exactly on target. Shopping has no budget set.

        Budget alerts are currently off<<|||, as you disabled them in July|||invented>>. Would you like to turn them on?
    - query: how much was left over from my pay?
      answer: |
        <<$1,890|||$2,220|||number>>: you had $5,200 coming in and spent $3,310.
- context:
    - |
      {
        "authorization": {
          "merchant": "Ryokan Hanamizuki",
          "country": "JP",
          "amount": "JPY 186000",
          "amount_usd_cents": 124000,
          "attempted_at": "2025-04-06T15:03:00+09:00",
          "approved": false,
          "decline_code": "DAILY_LIMIT_EXCEEDED"
        },
        "card": {
          "last4": "7520",
          "status": "active",
          "international_enabled": true,
          "daily_purchase_limit_cents": 150000,
          "spent_today_cents": 41000,
          "daily_atm_limit_cents": 50000,
          "limit_resets": "00:00 US Eastern",
          "foreign_transaction_fee_percent": 1
        },
        "account_available_cents": 688000,
        "fraud_flag": false
      }
    - |
      Customers can raise the daily purchase limit to as much as $5,000 under Card > Limits. The increase applies immediately and lasts 24 hours. Permanent increases require a phone call and are subject to approval. The ATM limit cannot be changed.
  answers:
    - query: My card just got declined at my hotel in Japan and I have plenty of money. What gives?
      answer: |
        How awkward, sorry! You're right that the money is there. The charge, about $1,240, was declined because it would have taken you past your <<$1,500|||$500|||number>> daily purchase limit, given the $410 you'd already spent today.

        The quickest fix:

        1. Open **<<Card > Limits|||Card > Travel|||literal>>**.
        2. Raise the limit. You can go as high as $5,000.<<||| Confirm the change with the code we text you.|||invented>>
        3. Ask the hotel to try again, as the change takes effect right away.

        The higher limit lasts <<for 24 hours|||until you change it back|||condition>>.
    - query: is my card blocked for fraud?
      answer: |
        No, it's active, with no fraud flag<<||| and a travel notice on file for Japan|||invented>>. The payment failed because of your daily <<purchase|||ATM|||entity>> limit.
    - query: Could I just get the cash from an ATM instead? And can I make the limit higher for good?
      answer: |
        An ATM won't cover a $1,240 bill in one day, because withdrawals are capped at $500 and that cap <<can't|||can|||polarity>> be changed. For a permanent increase to your purchase limit you'd need to call us, and the request <<is subject to approval|||will be approved|||overstated>>. In the meantime, you can raise it yourself for 24 hours.
- context:
    - |
      loan:
        type: auto
        number: AL-0092731
        vehicle: 2021 Corvia Estate
        original_amount_usd: 24000.00
        apr: 6.2
        term_months: 60
        payments_made: 38
        monthly_payment_usd: 466.22
        next_due: 2025-07-15
        past_due: false
        principal_remaining_usd: 9671.40
      payoff_quote:
        amount_usd: 9704.26
        good_through: 2025-07-05
        per_day_after_usd: 1.64
        prepayment_penalty: none
        accepted: [wire, cashier's check, transfer from linked checking]
        not_accepted: [credit card, personal check]
        title_release: mailed, typically 10 business days after funds clear
        autopay_note: autopay is not stopped by a payoff; the customer must turn it off
      deferral:
        eligible: true
        max_per_year: 1
        interest_accrues_during_deferral: true
  answers:
    - query: I want to pay off my car. Walk me through it.
      answer: |
        Nice milestone! Your payoff amount is **<<$9,704.26|||$9,671.40|||number>>**, good through July 5. After that it goes up by $1.64 a day. There's no prepayment penalty<<||| once you've made 36 payments|||condition>>.

        1. **Send the money** by wire, <<cashier's|||personal|||entity>> check or a transfer from your linked checking account.
        2. **Turn off autopay**, since a payoff doesn't stop it.
        3. **Watch your mail.** The title <<typically|||always|||overstated>> goes out 10 business days after the funds clear<<|||, along with a paid-in-full letter|||invented>>.
    - query: how many payments left
      answer: |
        You have <<22|||38|||number>> of your 60 payments to go. The next one, $466.22, is due July 15.
    - query: Money's tight this month. Can I skip a payment?
      answer: |
        I'm sorry things are tight. Yes, you're eligible for a deferral, which you can use once <<a year|||every six months|||number>>. Just be aware that interest <<keeps accruing|||stops accruing|||polarity>> in the meantime.<<||| It won't affect your credit score.|||invented>> Would you like to go ahead?
- context:
    - |
      {"quote":{"id":"fx-31c8","send":{"currency":"GBP","amount":500.00},"rate":74.20,"rateLockedMinutes":30,"receiveCurrency":"PHP","feeChargedOnTop":true,"options":[{"payout":"bank_deposit","fee":2.99,"recipientGets":37100,"speed":"usually next working day"},{"payout":"mobile_wallet","fee":1.49,"recipientGets":37100,"speed":"usually within minutes","maxPerTransferPHP":50000},{"payout":"cash_pickup","fee":5.99,"recipientGets":37100,"speed":"usually within 1 hour","recipientNeeds":["government ID","reference number"]}]},"recipient":{"name":"Luz Villareal","city":"Cebu","savedPayouts":["bank_deposit"]},"transferCreated":false,"sender":{"verified":true,"monthlyLimitGBP":5000,"sentThisMonthGBP":1200}}
  answers:
    - query: What are my options for sending £500 to my mum Luz?
      answer: |
        At a rate of 74.20, she'd receive **₱37,100** whichever way you send it. The fee is <<added on top of|||taken out of|||relation>> your £500.

        | Method | Fee | Usual speed |
        |---|---|---|
        | Mobile wallet | £1.49 | Within minutes |
        | Bank deposit | £2.99 | <<Next working day|||Same day|||number>> |
        | Cash pickup | £5.99 | Within an hour |

        The wallet is cheapest and fastest, though the only method you have saved for her is <<bank deposit|||cash pickup|||entity>>. This rate is locked for 30 minutes<<|||, and your first wallet transfer is free|||invented>>.
    - query: has it been sent?
      answer: |
        <<No, this is only a quote so far, and no transfer has been created|||Yes, the quote was accepted and the transfer has been created|||polarity>>. Is there anything you'd like to change?
    - query: She'd rather have cash. What does that cost me in total and what does she bring?
      answer: |
        You'd pay <<£505.99|||£502.99|||number>> in all, and Luz would collect ₱37,100. The money is <<usually|||always|||overstated>> ready within an hour. She'll need to bring a government ID<<|||, proof of address|||invented>> and the reference number.
- context:
    - |
      {
        "scheduled_payments": [
          {"payee": "Metro Water", "amount_cents": 6420, "date": "2025-12-01", "recurring": true, "status": "paid", "confirmation": "BP-771204"},
          {"payee": "Lakeside Daycare", "amount_cents": 98000, "date": "2025-12-03", "recurring": true, "status": "failed", "failure_reason": "insufficient_funds", "auto_retry": false, "bank_fee_cents": 0},
          {"payee": "Brightgrid Electric", "amount_cents": 14375, "date": "2025-12-10", "recurring": true, "status": "scheduled", "editable_until": "2025-12-09T17:00"},
          {"payee": "Dr. Amsel Dental", "amount_cents": 22000, "date": "2025-12-15", "recurring": false, "status": "scheduled", "editable_until": "2025-12-14T17:00"}
        ],
        "funding_account": {"name": "Joint Checking", "available_cents": 231000},
        "today": "2025-12-05",
        "note": "Payees may apply their own late fees."
      }
  answers:
    - query: Are all my bills taken care of this month?
      answer: |
        Not all of them. One needs your attention.

        **Failed**
        - Lakeside Daycare, $980, on December 3, because <<there wasn't enough in the account|||the payee's details were out of date|||entity>>. It <<won't|||will|||polarity>> be retried automatically.

        **Paid**
        - Metro Water, $64.20, on December 1 (confirmation <<BP-771204|||BP-771402|||literal>>)

        **Coming up**
        - Brightgrid Electric, $143.75, on December 10
        - Dr. Amsel Dental, a <<one-time|||recurring|||polarity>> payment of $220, on December 15

        Joint Checking now has $2,310 available, enough for the daycare and both upcoming bills. Want me to resend the daycare payment?
    - query: Will I be charged for the daycare payment bouncing?
      answer: |
        There's no fee from the bank<<|||, since it's your first failed payment this year|||invented>>, but the daycare <<might|||will|||overstated>> add its own late fee. It's worth checking with them.
    - query: can i still change the electric payment
      answer: |
        Yes. The $143.75 payment to Brightgrid Electric <<is scheduled for December 10 and can be edited until 5 pm on December 9|||is scheduled for December 9 and can be edited until 5 pm on December 10|||relation>>. What would you like to change?
- context:
    - |
      mobile_deposit.status
      deposit_id = MD-6603915
      check_amount = $3,200.00
      payer = Whitlock & Dunn Estates
      submitted = 2025-01-21 18:52
      state = accepted_with_hold
      hold_reason = account open less than 30 days
      release[0] = $275.00 on 2025-01-22 (released)
      release[1] = $2,925.00 on 2025-01-29 (scheduled)

      mobile_deposit.status
      deposit_id = MD-6603922
      check_amount = $150.00
      payer = R. Feldman
      submitted = 2025-01-21 18:56
      state = rejected
      reject_reason = endorsement missing
      can_resubmit = yes
    - |
      Sign the back of the check and write "For mobile deposit only" below your signature. Photograph both sides on a dark surface. We suggest keeping the paper check for 14 days after it is accepted. Branch staff cannot shorten a new-account hold.
  answers:
    - query: I deposited two checks and only see $275. Where's the rest?
      answer: |
        The $275 is the first part of your $3,200 check from Whitlock & Dunn Estates. The remaining $2,925 is on hold because <<your account is less than 30 days old|||the check is over $3,000|||entity>>, and it's scheduled for release on <<January 29|||January 22|||number>>.

        The $150 check from R. Feldman was <<rejected|||accepted with a hold|||polarity>> because it wasn't endorsed. You can sign it and submit it again<<||| within 7 days|||invented>>.
    - query: How do I redo the Feldman check properly?
      answer: |
        It was only turned down for a missing endorsement, so this is an easy fix:

        1. Sign the back of the check.
        2. <<Under|||Above|||relation>> your signature, write "For mobile deposit only"<<||| and your account number|||invented>>.
        3. Put it on a <<dark|||white|||entity>> surface and photograph the front and back.
        4. Resubmit it.

        Once it's accepted, <<it's a good idea to|||you're required to|||overstated>> hang on to the paper check for two weeks.
    - query: if i go to a branch can they release it early
      answer: |
        No, branch staff can't shorten a new-account hold<<||| unless you bring the paper check|||condition>>. The $2,925 is due to be released on January 29.
- context:
    - |
      {
        "program": "Summit Points",
        "pointsAvailable": 48200,
        "pointsPending": 3150,
        "pendingPostsOn": "2025-08-18",
        "expiring": null,
        "earnRates": {"travel": 3, "dining": 2, "other": 1},
        "redemptions": [
          {"type": "statement_credit", "centsPerPoint": 0.8, "minimumPoints": 2500},
          {"type": "gift_card", "centsPerPoint": 1.0, "minimumPoints": 5000},
          {"type": "travel_portal", "centsPerPoint": 1.25, "minimumPoints": 10000}
        ],
        "welcomeBonus": {"points": 20000, "spendRequiredCents": 300000, "spendSoFarCents": 236000, "deadline": "2025-09-30", "earned": false, "excludedSpend": ["balance transfers", "cash advances", "fees"]},
        "onAccountClosure": "unredeemed points are forfeited"
      }
  answers:
    - query: What are my points worth?
      answer: |
        It depends on how you use your 48,200 available points:

        - **Travel portal:** $602.50, the best value
        - **Gift cards:** <<$482|||$428|||number>><<|||, with over 100 retailers to pick from|||invented>>
        - **Statement credit:** $385.60

        Another 3,150 points are pending and <<post on|||expire on|||entity>> August 18. You'll need at least <<10,000|||5,000|||number>> points to redeem through the travel portal, so you're well over the minimum.
    - query: did i get the signup bonus yet
      answer: |
        Not yet, but you're close. You've spent $2,360 of the required $3,000, so another $640 by September 30 will earn you the 20,000 points. Balance transfers, cash advances<<|||, gift card purchases|||invented>> and fees don't count. Along the way, you'll earn <<triple points on travel and double on dining|||triple points on dining and double on travel|||relation>>.
    - query: Thinking of closing the card. Do I keep the points?
      answer: |
        No, any points you haven't redeemed are forfeited when the account closes<<|||, unless you hold another Summit card|||condition>>, so I'd use them first.
