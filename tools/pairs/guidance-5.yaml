# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## What is a grace period on a credit card?

      It's the time between the end of a billing cycle and the date your payment is due, at least 21 days on cards that offer one. If you pay the full statement balance by the due date, you aren't charged interest on purchases. Card issuers don't have to give a grace period, although most do.

      If you pay less than the full balance you lose it. You'll be charged interest on the unpaid part, and on new purchases from the day you make them. You may have to pay in full for two months in a row to get it back. That's why a small interest charge, called trailing interest, can show up on the statement after you've paid a card off.

      Grace periods typically don't apply to cash advances or convenience checks. Interest on these starts on the transaction date, often at a higher rate.
    - |
      ## "No interest if paid in full" offers

      Store cards often advertise deferred interest. This isn't the same as a 0% introductory rate. With a 0% rate, any balance left at the end of the promotion starts to collect interest from then on. With deferred interest, if you owe anything at all when the period ends, you are charged interest going back to the purchase date. The same can happen if you're more than 60 days late with a payment.

      Minimum payments usually won't clear the balance in time. To stay safe:

      * Divide the purchase price by the number of months in the offer and pay at least that much.
      * Find the end date on your statement. It may be different from your regular due date.
      * Avoid putting other purchases on the card.

      Having trouble with an issuer? [Submit a complaint](https://moneyhelp.example/complaint). Companies generally respond in 15 days.
  answers:
    - query: I paid off my card and still got charged interest the next month. Why?
      answer: |
        That's probably trailing interest. Once you pay less than the full balance, you lose your grace period, so interest is charged on the unpaid part and on new purchases from <<the day you make them|||the next due date|||entity>>. You <<may|||will always|||overstated>> need to pay in full two months running to get the grace period back.<<||| Issuers must refund the charge if you ask.|||invented>>
    - query: $1,200 sofa, no interest if paid in 12 months. Any catch?
      answer: |
        Yes, that's deferred interest. If you owe anything when the 12 months end, you'll be charged interest back to the purchase date, and the same can happen if a payment is more than <<60|||21|||number>> days late.

        To protect yourself:
        - **Pay at least <<$100|||$120|||number>> a month.** Minimum payments <<usually won't|||will usually|||polarity>> clear it in time.
        - **Check the end date** on your statement, as it may differ from your normal due date.
        - **Keep other purchases off the card.**<<||| Keep the account open afterward to protect your credit score.|||invented>>
    - query: do cash advances get a grace period
      answer: |
        Typically not. Interest starts on the transaction date, often at a higher rate<<|||, and there's a 5% fee as well|||invented>>.
- context:
    - |
      ### Security freeze or fraud alert?

      A security freeze stops new lenders from seeing your credit report, which makes it hard for anyone to open an account in your name. It's free, lasts until you lift it, and has no effect on your credit score. You have to contact each of the three credit bureaus separately. When you want to apply for credit, lift it online or by phone and the bureau must act within one hour; by mail, it has three business days. Your existing creditors can still see your report, and a freeze doesn't stop misuse of cards you already have.

      A fraud alert leaves your report open but tells lenders to verify your identity first. Contact just one bureau, which must tell the other two. An initial alert is free and lasts one year. Victims with an identity theft report can get an extended alert lasting seven years.

      Parents can freeze the file of a child under 16.
    - |
      ### Fixing a mistake on your report

      Common errors include accounts belonging to someone with a similar name, closed accounts shown as open, and the same debt listed twice. Dispute the error with both the credit bureau and the company that supplied the information. Explain in writing what's wrong, and include copies (not originals) of supporting documents. Our [sample letters](https://creditguide.example/letters) can help. If you use the mail, consider sending it certified.

      The bureau generally has 30 days to investigate and five business days after that to tell you the result. If you disagree with the outcome you can have a brief statement added to your file.

      Accurate negative information can't be removed just because it hurts. Most of it stays for seven years, and bankruptcies for up to ten. Be wary of credit repair firms that promise otherwise or want payment up front. Disputing costs nothing.
  answers:
    - query: freeze vs fraud alert
      answer: |
        Both are free, but they work differently:

        | | Security freeze | Fraud alert |
        |---|---|---|
        | Effect | Blocks new lenders from seeing your report | Tells lenders to verify your identity first |
        | Who to contact | <<All three bureaus | Just one bureau|||Just one bureau | All three bureaus|||relation>> |
        | Duration | Until you lift it | One year, or <<seven|||ten|||number>> with an identity theft report |

        A freeze <<doesn't affect|||slightly lowers|||polarity>> your credit score. It also won't stop someone from misusing cards you already have.
    - query: There's an account on my report that isn't mine. How do I get it off?
      answer: |
        Dispute it in writing with both the credit bureau and the company that supplied the information, enclosing <<copies|||originals|||entity>> of your supporting documents<<||| and a notarized affidavit|||invented>>. There are sample letters at <<creditguide.example/letters|||creditguide.example/disputes|||literal>>, and disputing is free.

        The bureau generally has 30 days to investigate, then five business days to give you the result. If you disagree, you can add a brief statement to your file.
    - query: Applying for a car loan tomorrow and my credit's frozen. Too late?
      answer: |
        Not at all. Lift the freeze <<online or by phone|||online, by phone or by mail|||condition>> and the bureau has to act within one hour.<<||| It will refreeze automatically after a week.|||invented>>
- context:
    - |
      When a debt collector contacts you

      Don't ignore it, but don't pay or give out bank details on the first call either. Within five days of first contacting you, a collector must send a validation notice showing the creditor's name, the amount owed and how to dispute it. If you dispute in writing within 30 days of receiving the notice, the collector has to pause collection until it sends you verification.

      Collectors may not:
      - call before 8 a.m. or after 9 p.m., unless you agree
      - call you at work once you've said you can't take calls there
      - threaten you with arrest
      - discuss the debt with your friends, neighbors or employer (they may contact them to find out where you live)

      You can tell a collector in writing to stop contacting you. This doesn't make the debt go away, and you can still be sued. If you have a lawyer, the collector must deal with the lawyer.
    - |
      Old debts

      Each state limits how long a creditor has to sue, commonly three to six years. After that the debt is &quot;time-barred.&quot; A collector can still ask you to pay but can't sue or threaten to. Be careful: in some states making a partial payment, or even acknowledging the debt in writing, restarts the clock.

      If you're sued

      Respond by the date in the court papers, even if you think the debt is too old or isn't yours. If you don't, the court will likely enter a default judgment, which can let the collector garnish your wages or take money from your bank account. It's up to you to raise the age of the debt as a defense. Free help may be available from [legal aid](https://findlegalaid.example).

      Settling

      Collectors will sometimes accept less than the full amount. Get the agreement in writing before you pay. Forgiven debt may count as taxable income.
  answers:
    - query: can a collector tell my boss about my debt
      answer: |
        No. A collector may contact your employer to find out <<where you live|||what you earn|||entity>>, but can't discuss the debt with them<<||| unless it's over $5,000|||invented>>.
    - query: They want just $20 on a 9 year old debt. Should I pay to get them off my back?
      answer: |
        Be careful. States commonly allow three to six years to sue, so this debt may be time-barred, and in <<some states|||every state|||overstated>> a partial payment restarts the clock. On a time-barred debt, a collector <<can ask for payment but can't sue|||can neither ask for payment nor sue|||polarity>>.

        If you want the calls to end, tell them <<in writing|||over the phone|||condition>> to stop contacting you, though that doesn't erase the debt. Legal aid may be able to advise you for free.
    - query: I got court papers for a debt that isn't even mine. Can I ignore them?
      answer: |
        No, please respond by the date in the papers, even though you don't believe the debt is yours.

        **If you don't respond,** the court will likely enter a default judgment, which can allow the collector to:
        - garnish your wages
        - take money from your bank account<<||| or repossess your car|||invented>>

        **For help,** try legal aid at <<findlegalaid.example|||legalaidhelp.example|||literal>>, where assistance <<may be|||is guaranteed to be|||overstated>> free.
- context:
    - |
      # Understanding overdrafts

      An overdraft occurs when you don't have enough in your account for a payment but the bank pays it anyway. Fees vary, and $30 to $35 per item is common. Several can be charged in a day.

      For ATM withdrawals and one-time debit card purchases, the bank can charge an overdraft fee only if you have opted in. If you haven't, the transaction is generally just declined, at no cost. You can change your choice at any time. The rule is different for checks and recurring electronic payments: the bank may pay those and charge you whether or not you opted in. Or it may return them unpaid, and charge a non-sufficient funds (NSF) fee.

      Banks don't always process transactions in the order you made them. And a deposit may not be available right away, so look at your available balance rather than your current balance.
    - |
      # Ways to cut the cost

      **Link a savings account.** The bank moves your own money to cover the gap. There may be a transfer fee but it's usually much lower than an overdraft fee.

      **Ask about a line of credit.** You'll pay interest on what you borrow, and it needs a credit check.

      **Set a low-balance alert** by text or email.

      **Move your bill dates** to just after payday. Many billers will do this if asked.

      **Ask for a waiver.** Banks will often refund a fee if it's your first in a while, although they don't have to.

      **Switch accounts.** Accounts with the [SafeStart seal](https://safestart.example) have no overdraft or NSF fees and cost $5 a month or less.

      If your balance stays negative, typically for 60 days, the bank may close the account and report it to a checking account screening company. That record can remain for five years.
  answers:
    - query: I never opted in so how did my gym membership overdraft me?
      answer: |
        The opt-in rule covers only ATM withdrawals and <<one-time debit card purchases|||checks|||entity>>. If your membership is a recurring electronic payment, the bank can pay it and charge a fee whether or not you opted in.

        It's worth asking for a waiver, since banks <<often|||are required to|||overstated>> refund a fee that's your first in a while.
    - query: how to stop getting overdraft fees
      answer: |
        You have several options:

        1. **Opt out** of overdrafts for ATM withdrawals and one-time debit purchases, so they're generally declined for free.
        2. **Link a savings account.** Any transfer fee is usually much <<lower|||higher|||polarity>> than an overdraft fee.
        3. **Set a low-balance alert**<<||| at $100|||invented>>, and watch your <<available balance rather than your current one|||current balance rather than your available one|||relation>>.
        4. **Move bill dates** to just after payday.
        5. **Switch to a SafeStart account**, which has no overdraft or NSF fees<<||| or minimum deposit|||invented>> and costs at most $5 a month.
    - query: What happens if I just leave my account negative?
      answer: |
        After typically <<60|||30|||number>> days, the bank may close it and report it to a checking account screening company<<||| and your employer|||invented>>. That record can stay for five years.
- context:
    - |
      ## What is an escrow account?

      Many mortgage lenders collect money for property taxes and homeowners insurance along with your monthly payment, hold it in escrow and pay those bills for you. Utilities and homeowners association dues usually aren't included. The servicer may keep a cushion of up to two months of escrow payments.

      Once a year the servicer reviews the account and sends you a statement. If taxes or premiums have gone up, your monthly payment will rise, even on a fixed-rate loan. When there's a shortage you can generally pay it in a lump sum or spread it over 12 months. Paying the lump sum won't necessarily keep your payment the same, because next year's bills are higher too. A surplus of $50 or more has to be refunded within 30 days, provided you're current on the loan.

      If you get a notice that your taxes weren't paid, contact the servicer immediately.
    - |
      ## Getting rid of private mortgage insurance (PMI)

      PMI is usually required on a conventional loan when you put down less than 20%. It protects the lender, not you.

      You can ask to cancel when your balance falls to 80% of the home's original value. The request must be in writing, you need a good payment history, and you can't have a second mortgage. The servicer may ask for an appraisal, at your expense, to show that the value hasn't dropped. Extra payments toward principal can get you there sooner.

      Even if you never ask, PMI ends automatically on the date your balance is scheduled to reach 78%, as long as your payments are up to date. "Original value" means the purchase price or the appraised value when you bought, whichever is lower.

      Government-backed loans have different rules. To talk it over with a housing counselor, call 1-800-555-0127.
  answers:
    - query: I have a fixed rate. Why did my mortgage payment go up?
      answer: |
        The likely reason is escrow. If your property taxes or <<homeowners insurance premiums|||utility bills|||entity>> rose, your payment rises too, even at a fixed rate. Check your annual escrow statement. If it shows a shortage, you can generally pay it at once or spread it over <<12|||24|||number>> months<<||| with a small interest charge|||invented>>.
    - query: How do I get PMI removed? Original value was $300,000.
      answer: |
        There are two routes on a conventional loan.

        **Ask for cancellation at 80%**, which for you is a balance of <<$240,000|||$234,000|||number>>. You'll need:
        - a written request
        - a good payment history<<||| and a credit score of at least 680|||invented>>
        - no second mortgage
        - possibly an appraisal, at <<your|||the servicer's|||entity>> expense

        **Wait for it to end automatically** on the date your balance is scheduled to hit 78%, <<as long as you're up to date on payments|||even if you're behind on payments|||condition>>.

        A housing counselor can talk it through with you at <<1-800-555-0127|||1-800-555-0172|||literal>>.
    - query: does PMI cover me if I lose my job
      answer: |
        No, PMI protects <<the lender rather than you|||your heirs rather than you|||entity>>. It's <<usually|||always|||overstated>> required on conventional loans with less than 20% down.
- context:
    - |
      Shopping for an auto loan

      Get preapproved by a bank or credit union before you visit a dealer. Dealers can arrange financing too, but they may add a markup to the rate the lender quoted them, and that rate is negotiable. Loan applications made within a 14-day span generally count as a single inquiry on your credit.

      Compare the total cost, not just the monthly payment. A longer loan lowers the payment but you'll pay more interest. For example, on $20,000 at 6%:

      | Term | Monthly payment | Total interest |
      |---|---|---|
      | 36 months | $608 | $1,904 |
      | 60 months | $387 | $3,199 |
      | 72 months | $331 | $3,865 |

      Longer loans also raise the risk of owing more than the car is worth. Make sure that the financing is final before you drive away. In most states there's no right to cancel a car purchase once you've signed.
    - |
      Add-ons and co-signers

      Extended warranties, GAP coverage, window etching and credit insurance are optional. If they're rolled into the loan you pay interest on them. GAP covers the difference between what you owe and what your insurer pays if the car is stolen or totaled. Your own insurance company may sell it for less than the dealer. You can usually cancel add-ons later for a prorated refund, which normally goes toward the loan balance and doesn't lower the monthly payment.

      A co-signer is fully responsible for the loan but doesn't automatically have any ownership of the car. Late payments appear on both people's credit reports, and in many states the lender can collect from the co-signer without trying the borrower first. Getting your name off generally means that the borrower has to refinance. If you do co-sign, ask the lender to send you monthly statements.
  answers:
    - query: 60 or 72 months on a 20k loan at 6%?
      answer: |
        Going to 72 months drops the payment from $387 to <<$331|||$313|||number>>, but total interest climbs from <<$3,199|||$1,904|||number>> to $3,865. The longer loan also makes it more likely you'll owe more than the car is worth<<|||, and it voids most warranties|||invented>>.
    - query: My brother wants me to co-sign. What am I getting into?
      answer: |
        It's a serious commitment:

        - **You're <<fully responsible for|||responsible for half of|||number>> the loan**, without automatically owning any of the car.
        - **His late payments show up on your credit report** as well as his.
        - **The lender can come to you first** in <<many|||all|||overstated>> states, without trying him.
        - **It's hard to get out.** Generally <<he|||you|||relation>> would have to refinance to remove your name.

        If you go ahead, ask the lender to send you monthly statements<<||| and get a signed repayment agreement from your brother|||invented>>.
    - query: Dealer says I have to buy GAP. True?
      answer: |
        No, GAP is optional<<||| unless your down payment is under 10%|||invented>>. It covers the difference between what you owe and what your insurer pays if the car is stolen or totaled, and <<your own insurer may sell it for less than the dealer|||the dealer may sell it for less than your own insurer|||relation>>.
- context:
    - |
      ### Warning signs of a scam

      Scammers pretend to be someone you trust, say there's a problem or a prize, and push you to act at once. Caller ID can be faked. Your bank will never ask you to move money to a "safe account" or to read out a one-time code. If in doubt hang up, and call the number on the back of your card.

      **Fake check scams.** A buyer or new "employer" sends a check for too much and asks you to send part of it back. Banks must make deposited funds available within a few days, but it can take weeks to discover a check is fake. Seeing the money in your account doesn't mean that the check is good. When it bounces, you owe the bank the full amount. Cashier's checks can be forged too.

      No government agency takes payment in gift cards or cryptocurrency.
    - |
      ### If you already paid

      Act quickly. What to do depends on how the money was sent.

      * Credit or debit card: ask the issuer to reverse the charge.
      * Wire transfer: ask your bank to recall it. The chances are best within 24 hours.
      * Gift card: contact the company that issued it, and keep the card and receipt. Any unspent balance can sometimes be frozen.
      * Payment app: report it to the app and to the bank linked with it.
      * Cryptocurrency: payments typically can't be reversed, but tell the exchange you used.

      If you gave out a password, change it everywhere you use it. Then file a report at [reportfraud.consumer.example](https://reportfraud.consumer.example). We can't resolve individual cases, but reports help investigators to spot patterns.

      Watch out for recovery scams. People who've lost money are often contacted by someone offering to get it back for an upfront fee. Don't pay.
  answers:
    - query: The check from my new job cleared and they want me to send $800 back for equipment. Safe?
      answer: |
        Please don't send it, as this matches a fake check scam. Seeing the money in your account doesn't mean the check is good: <<funds are made available within days, but spotting a fake can take weeks|||fakes are spotted within days, but making funds available can take weeks|||relation>>. If it bounces, you'll owe the bank the full amount<<||| plus a $35 fee|||invented>>.
    - query: my mom paid a scammer with gift cards what do we do
      answer: |
        I'm sorry that happened to her. Move quickly:

        1. **Contact <<the company that issued the cards|||the store that sold the cards|||entity>>.** Any unspent balance <<can sometimes|||will|||overstated>> be frozen.
        2. **Keep the cards and receipts.**
        3. **Change any password she gave out**, everywhere it's used.
        4. **File a report** at <<reportfraud.consumer.example|||reportscam.consumer.example|||literal>>. This helps investigators spot patterns<<|||, and a caseworker will call her within a week|||invented>>.

        Warn her, too, about anyone who offers to recover the money for an upfront fee. That's another scam.
    - query: Caller ID says it's my bank and they want the code they just texted
      answer: |
        Don't give it to them. Caller ID can be faked, and your bank will never ask you to read out a one-time code<<||| unless it's the fraud department|||condition>>. Hang up and call the number <<on the back of your card|||in the text|||entity>>.
- context:
    - |
      ## Where to keep your savings

      **Savings accounts** let you withdraw whenever you like, though some banks limit you to six withdrawals a month. The rate is variable. Online banks often pay more than those with branches.

      **Money market accounts** are similar but may come with checks or a debit card, and tend to need a higher minimum balance. Don't confuse them with money market *funds*, which are investments and aren't covered by deposit insurance.

      **Certificates of deposit (CDs)** pay a fixed rate for a set term, from three months to five years. Take the money out early and you'll usually pay a penalty of several months' interest. Many CDs renew automatically; you typically have about ten days after maturity to withdraw without a penalty.

      Deposits at an insured bank are protected up to $250,000 per depositor, per bank, for each ownership category. Compare accounts by annual percentage yield (APY), which includes compounding.
    - |
      ## Building an emergency fund

      An emergency fund is cash set aside for unplanned bills, like a car repair or a gap between jobs. A common goal is three to six months of essential expenses. If you're self-employed or your income swings, aim toward the higher end or beyond. That can sound impossible, so start with $500. Even that much can keep a surprise from turning into debt.

      Some ways to get there:

      1. Ask your employer to split your direct deposit between checking and savings.
      2. Put away part of your tax refund.
      3. When you finish paying off a loan, keep making the payment, to yourself.

      Keep the fund separate from your everyday account but easy to reach. Stocks and long-term CDs aren't a good fit. If you have high-interest debt, it often makes sense to build the starter fund first and then focus on the debt. Try our [savings planner](https://pennywise.example/planner).
  answers:
    - query: I spend $2,000 a month on essentials. How big should my emergency fund be?
      answer: |
        A common goal is three to six months of essentials, which for you is $6,000 to <<$12,000|||$18,000|||number>>. Aim for the <<higher|||lower|||polarity>> end if you're self-employed or your income varies. If that feels out of reach, start with $500<<||| and add 10% of each paycheck|||invented>>.
    - query: CD or savings account?
      answer: |
        It depends on when you'll need the money.

        **Savings account**
        - Pays a <<variable|||fixed|||relation>> rate, often higher at online banks
        - Lets you withdraw at any time, though <<some|||all|||overstated>> banks cap withdrawals at six a month

        **CD**
        - Pays a fixed rate for three months to five years
        - Usually charges several months' interest for early withdrawal<<|||, waived for medical emergencies|||invented>>
        - May renew automatically, typically with about ten days to withdraw penalty-free

        Long-term CDs aren't a good fit for an emergency fund. When comparing accounts, look at the APY, which includes compounding.
    - query: are money market funds insured
      answer: |
        No, money market <<funds|||accounts|||entity>> are investments and aren't covered by deposit insurance. Deposits at an insured bank are protected up to $250,000 per depositor, per <<bank|||account|||condition>>, for each ownership category.
- context:
    - |
      Payday loans

      A payday loan is a small, short-term loan, generally $500 or less, due in one payment on your next payday. Lenders usually don't check your credit. You give them a post-dated check or permission to debit your account.

      A typical fee is $15 for every $100 borrowed. On a two-week loan that's an annual percentage rate of almost 400%. If you can't pay, some states let the lender roll the loan over: you pay only the fee, get two more weeks, and then owe a new fee plus everything you borrowed. Rollovers don't reduce the principal.

      Paying on time generally won't build your credit, because most payday lenders don't report to the major bureaus. An unpaid loan that's sent to collections can hurt it, though.

      Cheaper options may include a small loan from a credit union, an advance from your employer or a payment plan with whoever you owe.
    - |
      If you can't repay

      Ask for an extended payment plan before the due date. Many states require lenders to offer one at no extra cost, often once in 12 months, with the balance split into four installments. Lenders don't always mention it.

      You have the right to stop automatic debits, even if you agreed to them earlier:

      1. Tell the lender in writing that you're revoking authorization.
      2. Send your bank a copy.
      3. Give the bank a stop payment order at least three business days before the debit is scheduled. There may be a fee. If you do this by phone, the bank can require written confirmation within 14 days.

      Stopping the debit doesn't cancel what you owe. You can't be arrested for failing to repay, and a lender can't garnish your wages without a court order. Check whether a lender is licensed at [dfi.state.example/lookup](https://dfi.state.example/lookup).
  answers:
    - query: what would a $300 payday loan cost if I roll it over once
      answer: |
        At the typical $15 per $100, the fee is $45, and one rollover doubles that to <<$90|||$60|||number>>. You'd still owe the original $300, because rollovers <<don't reduce|||only partly reduce|||polarity>> the principal.
    - query: How do I stop a payday lender taking money from my account?
      answer: |
        You have the right to stop the debits, even if you agreed to them.

        1. Write to the lender revoking your authorization, and send <<your bank|||your employer|||entity>> a copy.
        2. Place a stop payment order with your bank at least <<three|||14|||number>> business days before the next debit. There may be a fee<<||| of around $30|||invented>>.
        3. If you place it by phone, be ready to confirm in writing within 14 days.

        You'll still owe the loan, so ask about an extended payment plan before the due date. <<Many|||All|||overstated>> states require lenders to offer one at no extra cost.
    - query: Will a payday loan help my credit?
      answer: |
        Generally not, since most payday lenders don't report to the major bureaus, although an unpaid loan sent to collections can hurt your credit. A small credit union loan<<|||, a secured credit card|||invented>> or an advance from your employer may be cheaper.
- context:
    - |
      ## Before you pay a medical bill

      First check that it's really a bill. An explanation of benefits (EOB) comes from your insurer and shows what the plan paid; the bill comes from the provider. The amount you're asked for shouldn't be more than the "patient responsibility" on the EOB.

      Request an itemized bill and look for duplicate charges, wrong dates and services you didn't get. Ask the billing office to put the account on hold while it's being reviewed. If your insurer denied the claim, you generally have 180 days to appeal.

      Prices can often be negotiated, especially if you can pay part right away. Many providers offer interest-free payment plans. Think twice before putting the bill on a credit card, including a medical credit card. Once you do, it's treated as ordinary card debt, and you may lose the chance to negotiate or to get financial assistance.
    - |
      ## Financial assistance (charity care)

      Nonprofit hospitals must have a financial assistance policy, and some for-profit hospitals have one as well. Each sets its own income limits. At many, care is free below twice the poverty level and discounted up to four times. You can qualify even if you have insurance.

      You have at least 240 days from the first bill to apply, and you can apply even when the bill has gone to collections. Expect to provide recent pay stubs or a tax return. If you're approved, the hospital has to refund anything you paid above the reduced amount.

      Doctors who treat you in a hospital, such as anesthesiologists and radiologists, often bill separately and may not be covered by the hospital's policy. Send them your approval letter and ask them to match it.

      Need a hand with the forms? Our volunteers are at help@billwise.example or 555-0171, weekdays 9 to 5.
  answers:
    - query: My hospital bill is already in collections and I have insurance. Too late for charity care?
      answer: |
        Not necessarily. You can apply even with insurance and after a bill goes to collections, and you have at least <<240|||180|||number>> days from the first bill. <<Nonprofit hospitals|||All hospitals|||overstated>> must have an assistance policy, each with its own income limits.

        You'll likely need recent pay stubs or a tax return<<|||, along with three months of bank statements|||invented>>. For help with the forms, email <<help@billwise.example|||forms@billwise.example|||literal>>.
    - query: is an EOB a bill
      answer: |
        No. <<An EOB comes from your insurer, while the bill comes from your provider|||An EOB comes from your provider, while the bill comes from your insurer|||relation>>. The bill shouldn't exceed the "patient responsibility" amount on the EOB.
    - query: Got a $4,000 bill I can't afford. What should I do?
      answer: |
        That's stressful, but you have options.

        1. **Check it.** Get an itemized bill and look for duplicates, wrong dates or services you didn't receive. Ask for the account to be put on hold in the meantime.
        2. **Appeal any denial.** You generally have 180 days<<|||, and most appeals succeed|||invented>>.
        3. **Apply for financial assistance.** At many hospitals, care is <<free below twice the poverty level and discounted|||discounted below twice the poverty level and free|||relation>> up to four times that level.
        4. **Negotiate**, or ask about an interest-free payment plan.

        Be wary of paying by credit card, as you <<may|||will automatically|||overstated>> lose the chance to negotiate or get assistance.
- context:
    - |
      ### Deferment and forbearance

      Both let you pause student loan payments for a while. The main difference is interest. In a deferment, interest doesn't build up on subsidized loans, though it does on unsubsidized ones. In a forbearance it builds up on every kind of loan.

      Deferment is for specific situations, such as being enrolled at least half time, unemployment or active military duty. If you meet the criteria your servicer must grant it. General forbearance is up to the servicer and is given for up to 12 months at a time, to a total of three years.

      Keep paying until you're told that the request has been approved. If your trouble is likely to last, an income-driven plan is usually a better choice, as payments can be as low as $0. You have to recertify your income every year. Applying is free; you never need to pay a company to do it for you.
    - |
      ### Should I refinance?

      Refinancing means that a private lender pays off your loans and gives you a new one, ideally at a lower rate. You'll generally need good credit and steady income, or a co-signer. If you refinance government loans you permanently give up income-driven plans, forgiveness programs and government deferment options. It can't be undone.

      Consolidation is something else. It combines government loans into one government loan, with no credit check. The new rate is the weighted average of the old ones, rounded up to the nearest eighth of a percent, so it doesn't save you interest. Private loans can't be included.

      A variable rate may start lower than a fixed rate, but can rise. Many lenders take 0.25% off for autopay. There's no penalty for paying a student loan off early. Tell your servicer to apply extra payments to the loan with the highest rate. [Compare repayment plans](https://loanpath.example/compare)
  answers:
    - query: Does interest stop in forbearance?
      answer: |
        No, in forbearance it builds up on every type of loan. In a deferment, it stops on <<subsidized loans but not unsubsidized|||unsubsidized loans but not subsidized|||relation>> ones.
    - query: refinance vs consolidate my government loans
      answer: |
        **Refinancing** replaces your loans with one from a private lender.
        - You <<might|||will|||overstated>> get a lower rate.
        - You generally need good credit and steady income, or a co-signer.<<||| Expect an origination fee of about 2%.|||invented>>
        - You <<permanently|||temporarily|||polarity>> lose income-driven plans, forgiveness programs and government deferment.

        **Consolidation** merges them into a single government loan.
        - There's no credit check.
        - The rate is the weighted average of your current ones, rounded <<up|||down|||polarity>> to the nearest eighth of a percent.
        - Private loans can't be added.
    - query: I lost my job and can't make my payment. Options?
      answer: |
        I'm sorry about your job. Unemployment is one of the grounds for a deferment, which your servicer must grant if you meet the criteria<<|||, usually within ten days|||invented>>. Keep paying until <<you hear it's approved|||you've sent the request|||condition>>.

        If money is likely to be tight for a while, an income-driven plan is usually the better choice, with payments as low as $0. Applying is free, and you recertify your income each year.
- context:
    - |
      ## Sending money abroad

      The fee is only part of the price. Providers also make money on the exchange rate, so a "no fee" transfer can end up costing more. The simplest way to compare is to ask how much will arrive. Paying from a bank account is usually cheapest but slower, while paying by credit card is fast and may be treated as a cash advance by your card issuer.

      Before you pay, the provider must show you the exchange rate, its fees and taxes, and the amount to be delivered. Afterward you get a receipt with the date when the money will be available. The recipient's bank may take its own fee, which might not be included.

      These protections cover transfers of more than $15 sent by consumers. They don't apply to business payments, or to companies that make only a small number of transfers a year.
    - |
      ## Cancelling, and fixing errors

      You normally have 30 minutes after paying to cancel at no charge, unless the money has already been picked up or deposited. The refund, fees included, is due within three business days.

      If the money didn't arrive, or the wrong amount did, tell the provider within 180 days of the availability date on your receipt. Give them your name, the recipient's name, the confirmation number and what went wrong. They have 90 days to investigate and must report the results to you. For certain errors you can choose between a refund and having the transfer sent again.

      Double-check account numbers. If you gave the wrong one and the money went to a stranger, you may not get it back.

      Not satisfied? Call our helpline at 1-855-555-0109. Interpreters are available in more than 100 languages, and we don't ask about immigration status.
  answers:
    - query: sent a transfer 10 min ago, can I cancel
      answer: |
        Normally yes, if you act now: you have 30 minutes to cancel for free, <<unless|||even if|||condition>> the money has already been picked up or deposited. Your refund, <<including|||minus|||polarity>> fees, is due within three business days.
    - query: The money never reached my sister. What do I do?
      answer: |
        Report it to the provider within <<180|||90|||number>> days of the availability date on your receipt. Give them:

        - your name and your sister's
        - the confirmation number<<||| and a copy of her ID|||invented>>
        - a description of what went wrong

        They have 90 days to investigate and must tell you the results. For <<certain errors|||any error|||overstated>>, you can choose a refund or a resend. If you're not satisfied, call the helpline at <<1-855-555-0109|||1-855-555-0190|||literal>>.
    - query: Is a no-fee transfer always the cheapest?
      answer: |
        No. Providers also earn money on the exchange rate, so compare by asking how much will actually arrive<<|||, ideally midweek when rates are best|||invented>>. Paying <<from a bank account is usually cheapest, while a credit card|||by credit card is usually cheapest, while a bank account|||relation>> is faster.
