# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Run a regular payroll

      1. In Wagewillow, select **Payroll > Start pay run**.
      2. Enter hours for hourly staff. Salaries are filled in for you.
      3. Add any bonuses or reimbursements, then select **Calculate**.
      4. Check the summary and select **Submit payroll**.

      Submit by 4 p.m. Eastern Time on the deadline for your deposit speed:

      | Speed | Deadline | Who qualifies |
      |---|---|---|
      | Standard | 4 banking days before payday | Everyone |
      | Fast | 2 banking days before payday | After three successful payrolls |
      | Next-day | 1 banking day before payday | Premium plan, subject to a credit check |

      If payday falls on a weekend or a bank holiday, employees are paid on the previous banking day. Payroll Preparers can complete steps 1 to 3, but only a Payroll Admin can submit.
    - |
      ## Fix a mistake after submitting

      Until the submission deadline passes, you can open **Payroll > History** and select **Recall**. The pay run returns to draft with your entries intact, and you must submit it again.

      After the deadline, a pay run cannot be recalled. If you underpaid someone, run an off-cycle payroll for the difference; there is no extra charge. If you overpaid someone, you can deduct the amount from a later pay run, where local law allows, or ask us to attempt a reversal. Reversals must be requested within 4 banking days after payday and cost $35 per employee. They always cover the whole deposit, and they may fail if the money has already been withdrawn. You must tell the employee before you request one. Tax filings are corrected automatically when a reversal succeeds.
  answers:
    - query: payday lands on a Saturday, when do people get paid
      answer: |
        They're paid on the <<previous|||next|||polarity>> banking day.
    - query: I can enter hours but there's no way for me to submit. Why?
      answer: |
        You probably have the Payroll Preparer role. Preparers can start the pay run, enter hours, add bonuses or reimbursements and calculate, but only <<a Payroll Admin|||the company owner|||entity>> can select **Submit payroll**.<<||| They're notified automatically when you finish calculating.|||invented>>

        Ask them to submit by <<4|||2|||number>> p.m. Eastern Time on your deadline day.
    - query: I overpaid someone by $300 and payday was yesterday. Options?
      answer: |
        It's too late to recall the pay run, but you have two options.

        **1. Deduct it later.** Take the $300 out of a future pay run, <<if local law allows|||which is allowed everywhere|||condition>>.

        **2. Ask for a reversal.**
        - You have 4 banking days after payday to request it, so there's still time.
        - It costs <<$35|||$25|||number>> per employee.
        - It pulls back <<the entire deposit, not just the $300|||just the $300, not the entire deposit|||relation>>.
        - You must tell the employee first<<||| and get their signed consent|||invented>>.
        - It can fail if the money has already been withdrawn.

        If a reversal succeeds, tax filings are corrected <<automatically|||once you file an amendment|||condition>>.
- context:
    - |
      Change where your pay goes

      You can update your own bank details in the Paylark employee portal. Your employer can see only the last four digits of the account.

      1. Sign in and choose **Pay > Payment method**.
      2. Click **Add account** and enter the routing and account numbers.
      3. Enter the verification code that we text to you.
      4. Click **Save account**.

      Changes that are made at least 5 days before payday apply to that payday. Later changes apply to the following one, so keep your old account open until the first deposit arrives. We email you whenever your bank details change.

      You can split your pay among up to three accounts, by percentage or by fixed amount. With fixed amounts, one account must be marked **Remainder**. Accounts outside the United States are not supported.
    - |
      Pay stubs and year-end forms

      Pay stubs appear under **Documents** on the morning of payday. Click **Download** for a PDF, or tick several and choose **Download as ZIP**. If you think that an amount is wrong, contact your employer. Paylark support cannot change your pay.

      Year-end tax forms are available by January 31. A paper copy is mailed as well, unless you have chosen **Paperless** under **Profile > Preferences**. Check your mailing address by December 20.

      After you leave a job, you keep read-only access to the portal for four years. If you sign in with a work email address, change it to a personal one before your last day. If you have already lost access to that address, ask your former employer to update it. For security reasons, we cannot do that for you.
  answers:
    - query: My stub shows the wrong hours. Can you fix it?
      answer: |
        I'm afraid Paylark support can't change your pay, so please contact your employer<<||| within 30 days|||invented>>.
    - query: left my job last year, need my tax form but the login was my work email
      answer: |
        You still have read-only access to the portal, which lasts <<four|||three|||number>> years after you leave. Since you can no longer use that email, ask <<your former employer|||Paylark support|||entity>> to update it.

        Year-end forms are available by <<January 31|||December 20|||number>>, and a paper copy is mailed too unless you chose **Paperless**.
    - query: How do I send $200 of each paycheck to savings? Payday is in 3 days.
      answer: |
        You can split your pay across up to three accounts.

        1. Go to **Pay > Payment method** and click **Add account**.
        2. Enter your savings account's routing and account numbers.
        3. Type in the verification code sent by <<text|||email|||entity>>, then click **Save account**.
        4. Set a fixed amount of $200 for savings and mark your main account as <<**Remainder**|||**Primary**|||entity>>.

        Changes need to be in at least <<5|||7|||number>> days before payday, so this will start with the following paycheck rather than the upcoming one.<<||| Paylark will first send a small test deposit to the new account.|||invented>>
- context:
    - |
      # Create a time-off policy

      Go to **Time off > Policies** in Rostermint and click **New policy**. Choose how leave is earned:

      - **Up front**: the full allowance is granted on January 1 or on the work anniversary. New hires get a prorated amount.
      - **Each pay period**: the allowance is divided evenly among the year's pay periods.
      - **Per hour worked**: for hourly staff. Overtime hours are excluded unless you tick **Count overtime**.

      A **Balance cap** stops accrual until the employee uses some leave. A **Carryover limit** removes any hours above the limit at the end of the policy year. During a **Waiting period**, new hires earn leave but cannot use it.

      The earning method cannot be changed after employees have been added. Create a new policy and move them to it; their balances move with them.
    - |
      # Approve requests

      Requests go to the employee's manager, who can click **Approve** or **Decline** in the email or under **Time off > Requests**. If the manager has not responded after 3 working days, the request is also sent to the HR Admins. Requests are never approved automatically.

      Company holidays and non-working days within a request are not deducted. Employees cannot request more than their projected balance, unless the policy allows negative balances (at most 40 hours). Approved leave is added to the matching pay run and shown on the team calendar, where colleagues see only "Away" and not the type of leave.

      Employees can cancel future leave themselves. Leave in the past can be changed only by an HR Admin, who can also correct a balance with **Adjust balance**. A note is required for each adjustment.
  answers:
    - query: will coworkers see that I'm on sick leave
      answer: |
        No, the team calendar shows colleagues only <<"Away"|||"Busy"|||literal>>, not the type of leave.
    - query: balance cap vs carryover limit?
      answer: |
        A <<**Balance cap** pauses accrual until the employee takes some leave, while a **Carryover limit**|||**Carryover limit** pauses accrual until the employee takes some leave, while a **Balance cap**|||relation>> removes hours above the limit when the policy year ends.<<||| Removed hours are paid out in the next pay run.|||invented>>
    - query: My manager hasn't answered my vacation request in a week. It includes a company holiday. What happens now?
      answer: |
        Requests are <<never|||eventually|||polarity>> approved automatically, so someone still needs to act on it. After <<3|||5|||number>> working days without a response, it's also sent to the HR Admins, so they should have it by now and are worth contacting.

        Once it's approved:
        - The company holiday <<won't be|||will be|||polarity>> deducted from your balance.
        - The leave goes into the matching pay run and onto the team calendar<<|||, and your out-of-office reply is set for you|||invented>>.
        - You can cancel it yourself <<while it's still in the future|||at any time, even afterwards|||condition>>.
- context:
    - |
      ### Dismiss an employee

      1. Open **People**, select the employee and click **Actions > End employment**.
      2. Enter the last working day and the reason.
      3. Choose how to make the final payment: in the next regular pay run, or in a separate **Final pay run**.
      4. Review unused holiday. Ledgerlane suggests a payout, which you can edit.
      5. Click **Confirm leaver**.

      Final pay deadlines vary by location, and you are responsible for meeting them. Recurring deductions stop after the final payment. Outstanding loans are not recovered automatically; add a one-off deduction if you need to.

      We stop billing for the employee from the month after their last working day. Their records are kept for seven years, and they can still download their payslips. Any admin rights that they hold end at midnight on their last working day.
    - |
      ### Undo a dismissal or rehire someone

      If the last working day has not passed and the final payment has not been submitted, open the employee's profile and click **Cancel leaving**. Everything is restored as it was.

      Otherwise, rehire them. Go to **People > Former**, select the person and click **Rehire**. Do not add them as a new employee, because this splits their year-to-date totals across two records and produces incorrect tax forms. Enter the new start date and pay rate. Their employee number and payslip history are kept. Their holiday balance starts from zero, and benefits have to be set up again.

      The employee is asked to confirm their address and bank details before the first payment. If you have already created a duplicate, contact support, as admins cannot merge employee records.
  answers:
    - query: Last day is June 10. When do we stop paying Ledgerlane for her?
      answer: |
        Billing for her stops from <<July|||August|||number>>, the month after her last working day.
    - query: A seasonal worker from last summer is back. Do I just add him as new?
      answer: |
        No, that would split his year-to-date totals over two records and lead to incorrect tax forms. Go to **People > Former**, select him and click <<**Rehire**|||**Cancel leaving**|||entity>>, then enter his new start date and pay rate.

        He keeps his <<employee number and payslip history, while his holiday balance starts from zero|||holiday balance and payslip history, while his employee number is replaced|||relation>>. You'll need to set up benefits again, and he'll be asked to confirm his address<<|||, emergency contact|||invented>> and bank details.
    - query: how do I process a leaver who still owes us on a staff loan
      answer: |
        Outstanding loans <<aren't|||are|||polarity>> recovered automatically, so add a one-off deduction if you need to collect it. For the leaver process itself:

        1. In **People**, select the employee and click **Actions > End employment**.
        2. Enter their last working day and the reason<<|||, and upload their resignation letter|||invented>>.
        3. Choose the next regular pay run or a separate **Final pay run**.
        4. Check the suggested payout for unused holiday, which you <<can|||can't|||polarity>> edit.
        5. Click **Confirm leaver**.

        Final pay deadlines depend on location, and meeting them is <<your|||Ledgerlane's|||entity>> responsibility. Their records are kept for <<seven|||six|||number>> years.
- context:
    - |
      ## Clocking in

      Employees can clock in to Punchfield from the mobile app, from a browser or at a shared tablet kiosk. Admins choose which methods are allowed under **Settings > Time clock**.

      With a **Geofence**, the app checks that the employee is within a set distance of the work site, from 100 to 1,500 metres. Location is recorded only at the moment of clocking in or out, and never in between. Choose **Flag** to accept punches from outside the area and mark them for review, or **Block** to refuse them. Geofences do not apply to browser punches, which can be restricted by IP address instead.

      The kiosk uses a personal five-digit PIN and can take a photo. Anyone still clocked in after 14 hours is clocked out automatically, and the shift is flagged.
    - |
      ## Correct and approve timesheets

      If you forgot to clock in or out, open **My timesheet**, tap the day and choose **Request a change**. Your manager has to accept it. Managers can also edit entries directly; the employee is notified, and the original time remains visible in the entry's history.

      At the end of the pay period, managers open **Timesheets**, resolve any flags and click **Approve all**. Timesheets with unresolved flags are skipped. Managers cannot approve their own timesheets.

      Approved hours are locked and sent to payroll. A Payroll Admin can click **Unlock** until the pay run has been submitted. After that, corrections are carried into the next period as adjustments.

      Rounding is off by default. If it is enabled, punches are rounded to the nearest 5, 6 or 15 minutes.
  answers:
    - query: Is the app tracking where I am all day?
      answer: |
        No, your location is recorded only at the moment you clock in or out<<||| or start a break|||invented>>.
    - query: forgot to clock out yesterday
      answer: |
        No problem. Open **My timesheet**, tap yesterday and choose <<**Request a change**|||**Unlock**|||entity>>, which your manager then needs to accept. Punchfield clocks you out automatically after <<14|||15|||number>> hours and flags the shift, so the time shown may be too long until it's corrected.<<||| You can make up to three such requests per pay period.|||invented>>
    - query: I clicked Approve all but some timesheets are still unapproved, and one approved one is wrong
      answer: |
        **The unapproved ones**

        **Approve all** skips timesheets with unresolved flags, so clear those and try again. Flags can come from punches outside a geofence or from automatic clock-outs. Also, managers <<can't approve their own timesheets|||must approve their own timesheets separately|||polarity>>.

        **The wrong one**

        Approved hours are locked, and the fix depends on timing:
        - If the pay run hasn't been submitted, <<a Payroll Admin|||any manager|||entity>> can click **Unlock**.
        - If it has, the correction <<goes into the next period as an adjustment|||is paid in a same-day transfer|||invented>>.

        When you edit an entry, the employee is notified and the original time <<stays in|||is erased from|||polarity>> its history.
- context:
    - |
      Submit an expense claim

      In the Tallyhouse app, tap **Expenses > New claim** and photograph your receipt. The date, merchant and amount are read automatically, but please check them. Choose a category and tap **Send for approval**.

      A receipt is required for anything over £15. If you have lost it, tick **No receipt** and write an explanation; these claims always go to Finance as well as to your manager. Claims must be submitted within 60 days of the purchase.

      Foreign currency is converted at the rate on the purchase date. If your card was charged a different amount, you can overwrite the figure and attach your statement.

      For mileage, choose **Trip** and enter the start and end addresses. The distance is multiplied by your company's rate. No receipt is needed for mileage.
    - |
      When will I be repaid?

      Approved claims are added to your next payslip, provided that they are approved before the payroll cut-off, which is the 18th of the month by default. Claims that are approved later are paid the following month. Repayments appear on a separate line and are not taxed.

      Claim statuses

      Waiting: your approver has not responded yet. You can still edit or withdraw the claim.
      Returned: your approver needs more information. Edit the claim and send it again.
      Declined: the claim will not be paid and cannot be sent again.
      Scheduled: approved and attached to a pay run.
      Paid: included in a completed pay run.

      Claims of more than £500 need a second approval from Finance. Purchases made with a company card should be logged under **Card spend** and are not repaid.
  answers:
    - query: do i need a receipt for a £9 sandwich
      answer: |
        No, receipts are only required for amounts over <<£15|||£18|||number>>.
    - query: My claim says Returned. Does that mean rejected?
      answer: |
        No. <<**Returned** means your approver needs more information, whereas **Declined**|||**Declined** means your approver needs more information, whereas **Returned**|||relation>> means it won't be paid. Edit the claim and send it again<<||| within 14 days|||invented>>.

        If it's approved before the payroll cut-off, <<by default|||which is always|||overstated>> the 18th of the month, it'll be on your next payslip.
    - query: I paid for a hotel in Madrid on my own card, about £640. How do I claim it?
      answer: |
        1. Tap **Expenses > New claim** and photograph the receipt.
        2. Check the date, merchant and amount that the app reads.
        3. Pick a category and tap **Send for approval**.

        **For this claim in particular:**
        - Submit it within <<60|||90|||number>> days of the purchase.
        - Foreign currency is converted at the rate on the <<purchase|||approval|||entity>> date. If your card was charged a different amount, overwrite the figure and attach your statement.
        - As it's over £500, it needs a second approval from <<Finance|||HR|||entity>>.

        The repayment appears on its own line of your payslip and <<isn't taxed|||is taxed as normal pay|||polarity>>.
- context:
    - |
      ## Add and pay contractors

      Select **Contractors > Invite** and enter the contractor's email address. They fill in their own tax and bank details. You cannot pay them until their status changes from Invited to Ready. Remitto does not withhold taxes from contractor payments.

      To pay, select **Contractors > New payment**, enter a fixed amount or hours, choose a date and select **Schedule payment**. Contractor payments are separate from employee payroll and can be made on any banking day.

      | Destination | Arrives in | Fee |
      |---|---|---|
      | Domestic | 2 banking days | None |
      | International | 3 to 6 banking days | $7 per payment |

      You are also billed $5 per contractor, but only in the months in which you pay them. International payments are sent in the contractor's local currency, and cannot be cancelled once scheduled.
    - |
      ## Contractor invoices and recurring payments

      Contractors can upload invoices in their own portal. These appear under **Contractors > Invoices**, where an Approver can select **Approve and pay** or **Send back**. Remitto warns you if an invoice number has been used before, but does not block it.

      For a retainer, open the contractor's profile and switch on **Repeat payment**. Choose weekly, every two weeks or monthly, and optionally an end date. We email you 3 days before each payment so that you can skip or change it. Repeat payments are available for fixed amounts only, and only for domestic contractors.

      A contractor's profile cannot be converted into an employee's. If you hire them, end the contract and add them as a new employee. They can use the same email address for both.
  answers:
    - query: Do I get charged for contractors I didn't pay this month?
      answer: |
        No, the <<$5|||$7|||number>> per contractor applies only in months when you pay them.
    - query: can I set up an automatic monthly retainer for my designer in Portugal? we're a US company
      answer: |
        Unfortunately not, as **Repeat payment** is limited to <<domestic contractors|||contractors who bill by the hour|||condition>>. You'll need to schedule each payment under **Contractors > New payment**.

        International payments cost $7 each<<||| plus a 1% conversion charge|||invented>>, arrive in 3 to 6 banking days and are sent in <<the contractor's|||your|||relation>> local currency. Check the details first, because they can't be cancelled once scheduled.
    - query: first time paying a local freelancer, walk me through it
      answer: |
        **Add them**
        1. Select **Contractors > Invite** and enter their email.
        2. Wait while they fill in their tax and bank details. You can pay once their status is <<Ready|||Invited|||entity>>.

        **Pay them**
        1. Select **Contractors > New payment**.
        2. Enter a fixed amount or hours, and choose <<any banking day|||one of your employee paydays|||condition>>.
        3. Select **Schedule payment**.

        Domestic payments arrive in <<2|||3|||number>> banking days with no payment fee, though you're billed $5 for the contractor that month. Remitto <<doesn't withhold|||withholds|||polarity>> taxes from the payment.<<||| It also files their year-end tax form for you.|||invented>>
- context:
    - |
      Send payroll to your accounting software

      Stipendry can post a journal entry to your ledger after every pay run. You need the Accountant or Owner role to set this up.

      1. Go to **Settings > Accounting** and click **Connect**.
      2. Map each pay item to an account. Wages and employer taxes go to expense accounts; withheld taxes and deductions go to liability accounts.
      3. Choose the level of detail: **Summary**, **By department** or **By employee**.
      4. Switch on **Post automatically**, or leave it off to post each run yourself.

      Entries are dated on payday unless you choose **Period end date**. Be aware that **By employee** shows individual pay to anyone with access to your ledger. Pay runs from before you connected are not posted automatically, but you can send those from the past 12 months with **Post now**.
    - |
      Sync problems

      A failed entry has a red mark under **Reports > Journal history**. Failures never delay payments to employees.

      "Unmapped item": someone used a new earning or deduction type. Map it, then click **Retry**.

      "Period closed": the entry's date falls in a period that is locked in your ledger. Reopen the period there, or change the date of the entry.

      "Connection expired": authorisation lasts 100 days from the last successful sync. Click **Reconnect**. Your mappings are kept.

      Changing a mapping affects future entries only. To correct an earlier one, click **Repost**, which replaces the original entry rather than adding a second. Any edits that you made to that entry in your ledger are overwritten. If your accounting software is not supported, download the journal as a CSV file instead.
  answers:
    - query: Journal sync failed. Will staff still get paid on time?
      answer: |
        Yes, sync failures <<never|||only rarely|||polarity>> delay employee payments. You'll find the failed entry marked in red under <<**Reports > Journal history**|||**Settings > Accounting**|||entity>>.
    - query: mapped bonuses to the wrong account last month, will Repost create a duplicate?
      answer: |
        No, **Repost** replaces the original entry. Fix the mapping first, which on its own affects <<only future entries|||all past and future entries|||overstated>>, and then repost last month's entry. Any edits you made to that entry in your ledger will be <<overwritten|||preserved|||polarity>><<|||, and your accountant will be emailed a summary|||invented>>.
    - query: How do I connect our ledger without the bookkeeper seeing everyone's salary?
      answer: |
        Choose **Summary** or **By department** as the level of detail, since **By employee** reveals individual pay to anyone with ledger access.

        With the <<Accountant|||Manager|||entity>> or Owner role:

        1. Open **Settings > Accounting** and click **Connect**.
        2. Map wages and employer taxes to <<expense accounts, and withheld taxes and deductions to liability|||liability accounts, and withheld taxes and deductions to expense|||relation>> accounts.
        3. Pick your level of detail.
        4. Turn on **Post automatically** if you don't want to post each run yourself.

        Earlier pay runs aren't sent automatically, but **Post now** covers those from the past <<12 months|||100 days|||number>>.
- context:
    - |
      # Change someone's pay

      Open the employee's profile in Earnwick, select the **Pay** tab and click **Add pay change**. Enter the new rate, the effective date and a reason. Do not edit the existing rate, which is meant only for correcting typing errors and rewrites the history.

      If the effective date falls in the middle of a pay period, the salary is prorated by working days. If it is in the past, Earnwick calculates back pay for up to six months and adds it to the next pay run as a separate line. Overtime is included in that calculation, but bonuses are not.

      Changes that are proposed by a manager need approval from an HR Admin. Nobody can approve a change to their own pay. The employee sees the new rate on the effective date, and not before.
    - |
      # Pay a bonus

      You can add a bonus to a regular pay run, or choose **Payroll > Bonus run** to pay it separately.

      Enter the amount as **Gross** if taxes should come out of it. Enter it as **Net** if the employee should receive exactly that amount; Earnwick then increases the gross figure to cover the taxes, which costs the company more.

      In a bonus run, fixed deductions such as health insurance are skipped. Percentage-based pension contributions still apply unless you clear **Include pension**. Court-ordered deductions always apply.

      To keep a bonus as a surprise, tick **Hold payslip email**. The money is still deposited on the pay date. For more than 30 people, it is quicker to click **Upload amounts** and use our spreadsheet template. There is no limit to the number of bonus runs.
  answers:
    - query: I want her to get exactly $1,000 in hand as a bonus
      answer: |
        Enter the $1,000 as <<**Net**|||**Gross**|||entity>>. Earnwick will raise the gross figure to cover the taxes, so it costs the company <<more|||less|||polarity>>.
    - query: which deductions come out of a separate bonus run
      answer: |
        Court-ordered deductions <<always apply|||apply unless you turn them off|||condition>>, and percentage-based pension contributions do too unless you clear **Include pension**. Fixed deductions like health insurance<<||| and union dues|||invented>> are skipped<<||| and collected twice in the next regular run|||invented>>.
    - query: We forgot to enter a raise that should have started two months ago
      answer: |
        You can backdate it, and Earnwick will work out the back pay for up to <<six|||twelve|||number>> months.

        1. Open the employee's profile and select the **Pay** tab.
        2. Click **Add pay change**. Don't edit the existing rate, as that rewrites the history.
        3. Enter the new rate, the effective date from two months ago and a reason.

        The back pay goes into <<the next pay run|||an immediate bonus run|||entity>> as its own line. It takes <<overtime into account but not bonuses|||bonuses into account but not overtime|||relation>>. If you're proposing this as a manager, an HR Admin <<has to|||can optionally|||polarity>> approve it.
- context:
    - |
      ## Build a web form

      Web forms send enquiries from your site straight into Prospectory. Go to **Capture > Forms**, click **Create form** and drag in the fields that you need. Email is the only field that cannot be removed. Click **Publish**, then copy the embed code or the hosted link. Later edits appear on your site without your having to paste the code again.

      If the email address matches an existing contact, the submission is added to that contact's timeline and empty fields are filled in. Existing values are not overwritten.

      The Free plan allows 2 forms and 100 submissions a month. Further submissions are stored but hidden until you upgrade or the next month begins. File upload fields need a paid plan. Suspected spam is kept in the **Filtered** tab for 21 days.
    - |
      ## Consent and erasure requests

      Add a **Consent** box to a form to record permission for marketing. The box cannot be ticked in advance. Prospectory stores the wording, the time and the form's name on the contact. With **Double opt-in** switched on, the contact counts as subscribed only after clicking the link in a confirmation email, which is valid for 72 hours.

      When someone asks you to erase their data, open the contact and choose **More > Erase permanently**. Only Admins can do this. Unlike **Delete**, it skips the 30-day recycle bin and also removes the person's emails, notes and form submissions. Their deals are kept, with the name removed. The address is blocked from future imports, although the person can still return by submitting a form themselves. Copies in our backups expire within 35 days.
  answers:
    - query: do I need to re-embed the form after editing it
      answer: |
        No, your edits show up on your site without pasting the code again<<|||, usually within five minutes|||invented>>.
    - query: We're on Free and went past 100 submissions. Are the extra leads lost?
      answer: |
        No, they're stored but hidden. You'll see them <<when you upgrade or when the next month starts|||only if you upgrade|||condition>>. If a particular enquiry still seems to be missing after that, look in the <<**Filtered**|||**Consent**|||entity>> tab, where suspected spam is kept for <<21|||30|||number>> days.
    - query: A customer asked us to remove all her data. Is Delete enough?
      answer: |
        Use **Erase permanently** instead, because **Delete** leaves the contact in the recycle bin for 30 days. <<An Admin|||Any user|||overstated>> can open her contact and choose **More > Erase permanently**.

        **What that does**
        - Removes her emails, notes and form submissions along with the contact
        - <<Keeps her deals, with her name removed|||Deletes her deals as well|||polarity>>
        - Blocks her address from future imports, though she can still come back by submitting a form herself<<||| or emailing you|||invented>>

        Backup copies expire within <<35 days|||72 hours|||number>>. For what the law requires of you, it's best to check with a privacy professional.
- context:
    - |
      Forecast categories

      Every open opportunity in Quotamere has a forecast category, which is set from its stage. The owner can change the category without changing the stage.

      Pipeline: early, not expected to close this period
      Upside: could close if things go well
      Commit: expected to close
      Omitted: left out of all forecast totals

      An opportunity is counted in the period that contains its close date. Opportunities with a close date in the past are shown in red and are not moved forward automatically. Amounts in other currencies are converted at the rates that your admin enters under **Company > Currencies**, not at live market rates.

      The Likely total is Closed Won plus Commit. The Best Case total adds Upside to that. Forecasting is included in the Performance edition and is an add-on for Standard.
    - |
      Submit and adjust a forecast

      1. Open **Forecast** and choose the month or quarter.
      2. Review your opportunities and update their categories.
      3. Enter your number under **My call** and add a note.
      4. Click **Submit call**.

      Calls are due every Friday at 15:00 by default. You can resubmit at any time, and earlier calls are kept in the **Trend** chart. If you miss a week, your previous call is carried forward and marked as stale.

      Managers can override the call of anyone who reports directly to them. The override rolls up to senior managers, but the rep does not see it, and the underlying opportunities are not changed. Quotas are entered by Sales Operations under **Forecast > Targets**. Reps can see their own quota but not those of their colleagues.
  answers:
    - query: 50k closed won, 30k commit, 20k upside. what's my Likely
      answer: |
        Your Likely total is <<**80k**|||**70k**|||number>>, which is Closed Won plus Commit. Adding <<Upside|||Pipeline|||entity>> gives a Best Case of 100k.
    - query: If I override my rep's number will she know?
      answer: |
        She <<won't|||will|||polarity>> see the override, and her opportunities stay unchanged. It does roll up to senior managers<<|||, who must approve it|||invented>>. You can override the call of anyone who reports to you <<directly|||directly or indirectly|||overstated>>.
    - query: New here. How do I do my weekly forecast?
      answer: |
        Welcome aboard! By default, calls are due on <<Fridays|||Mondays|||number>> at 15:00.

        1. Open **Forecast** and pick the month or quarter.
        2. Go through your opportunities and update the categories: <<**Commit** if you expect it to close, **Upside**|||**Upside** if you expect it to close, **Commit**|||relation>> if it could close when things go well.
        3. Put your number in **My call** and add a note.
        4. Click **Submit call**.

        Watch for opportunities in red. Their close date has passed, and Quotamere <<won't move it forward for you|||will move it to the next period overnight|||polarity>>. If you miss a week, your last call carries forward and is marked stale<<|||, and your manager gets an alert|||invented>>.
- context:
    - |
      ### API keys

      Each Accountwise user can create up to five API keys under **Profile > Developer > New key**. A key has the same access to records as the user who created it. Tick **Read only** if the integration does not need to make changes. The key is shown once, so copy it before you close the dialog.

      Send the key in the `X-Accountwise-Key` header. Keys in the query string are rejected. The base address is `https://api.accountwise.example/v3`.

      Keys do not expire, but they stop working when their owner is deactivated. For company-wide integrations, we recommend creating a dedicated integration user, which does not take up a paid seat and cannot sign in to the web app. Admins can see when each key was last used and can delete any key, but cannot view its value.
    - |
      ### Sandboxes

      A sandbox is a separate copy of your account for testing. Admins create one under **Admin > Sandboxes > Create**.

      | Type | Contains | Refresh | Plan |
      |---|---|---|---|
      | Setup | Fields, pipelines and automations | Once a day | Professional and Ultimate |
      | Full | Setup, plus all records | Every 14 days | Ultimate |

      Outgoing email is switched off in a sandbox, and messages are collected in **Test outbox** instead. Automations are copied in a paused state. Production API keys do not work there, so create new ones. Attachments are never copied.

      Refreshing erases everything in the sandbox and copies production again. To move tested fields and automations to production, select them and click **Promote**. Records cannot be promoted. A sandbox that nobody signs in to for 60 days is deleted.
  answers:
    - query: where do I put the api key in the request
      answer: |
        Send it in the <<`X-Accountwise-Key`|||`Authorization`|||literal>> header. Keys in the query string are <<rejected|||accepted too|||polarity>>.
    - query: Our billing integration broke the day we deactivated our old sysadmin. Related?
      answer: |
        Very likely, since API keys stop working when their owner is deactivated. To avoid a repeat, Accountwise <<recommends|||requires|||overstated>> a dedicated integration user for company-wide integrations. It <<doesn't use|||uses|||polarity>> a paid seat and can't sign in to the web app.

        When you create the new key, copy it straight away, because it's shown only once<<||| and has to be renewed every year|||invented>>.
    - query: On Professional. Can I test a new automation without emailing real customers?
      answer: |
        Yes. Professional includes a <<**Setup**|||**Full**|||entity>> sandbox, and outgoing email is switched off there.

        1. Have an admin create it under **Admin > Sandboxes > Create**. It copies your fields, pipelines and automations<<|||, plus 100 sample records|||invented>>.
        2. Build and test your automation. Copied automations start out <<paused|||active|||polarity>>.
        3. Check **Test outbox** to see the messages it would have sent.
        4. When you're happy, select it and click **Promote** to move it to production.

        You can refresh the sandbox <<once a day|||only every 14 days|||number>>, but that erases everything in it, so promote your work first.
