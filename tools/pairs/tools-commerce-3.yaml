# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {
        "id": "sub_Qm82LxA",
        "product": "Reelhouse",
        "plan": "Premium",
        "price_cents": 1799,
        "interval": "month",
        "status": "active",
        "cancel_at_period_end": true,
        "canceled_at": "2025-03-12T20:31:00Z",
        "current_period_end": "2025-03-27",
        "next_invoice": null,
        "refund_cents": 0,
        "add_ons": [
          {"name": "Sports Pass", "price_cents": 699, "billed_by": "Pomelo App Store", "status": "active", "renews_on": "2025-04-02", "canceled": false, "note": "Standalone add-on. Can only be canceled with the biller."}
        ],
        "after_end": {"downloads": "removed immediately", "profiles_and_watchlist_kept_months": 10},
        "can_resume_before_end": true,
        "confirmation_email_sent": true
      }
  answers:
    - query: cancel my reelhouse
      answer: |
        Done. Your Premium plan won't renew, and you can keep watching until <<March 27|||April 2|||number>>. We've sent you a confirmation <<email|||text|||entity>>.

        One catch: your $6.99 Sports Pass <<is still active|||has been canceled too|||polarity>>. It's billed by the Pomelo App Store, so any changes to it have to be made there.
    - query: It still says "active". Am I going to be billed again?
      answer: |
        Not for Premium. It shows as active because it runs until the end of the current period on March 27, and there's no further invoice after that.<<||| You'll also be refunded for any days you don't use.|||invented>> Sports Pass, though, will renew on April 2 for <<$6.99|||$17.99|||number>> unless you cancel it <<with the Pomelo App Store|||in your Reelhouse settings|||entity>>.
    - query: What happens to my stuff when it ends?
      answer: |
        <<Your downloads are removed right away, but your profiles and watchlist are|||Your profiles and watchlist are removed right away, but your downloads are|||relation>> kept for 10 months<<|||, and we'll email you before they're deleted|||invented>>.
- context:
    - |
      {"cycle":{"start":"2025-06-08","end":"2025-07-07","daysLeft":9},"plan":{"name":"Family Share 40","sharedDataGb":40,"rollover":false,"whenExhausted":"speed reduced to 256 kbps, no overage charge"},"usedGb":36.5,"lines":[{"name":"Noor","number":"555-0141","dataGb":6.2,"hotspotGb":0,"dataCapGb":null},{"name":"Sami","number":"555-0142","dataGb":21.8,"hotspotGb":7.4,"dataCapGb":null},{"name":"Farid","number":"555-0143","dataGb":8.5,"hotspotGb":1.1,"dataCapGb":10}],"hotspotIncludedInDataGb":true,"topUps":[{"gb":5,"priceCents":1000},{"gb":15,"priceCents":2200}],"topUpExpires":"end of current cycle","talkAndText":"unlimited"}
  answers:
    - query: Who's eating all our data??
      answer: |
        That would be <<Sami|||Farid|||entity>>, by a wide margin. Here's this cycle so far:

        | Line | Data used | Of which hotspot |
        |---|---|---|
        | Sami | 21.8 GB | 7.4 GB |
        | Farid | 8.5 GB | 1.1 GB |
        | Noor | <<6.2 GB|||7.4 GB|||number>> | None |

        Together you've used 36.5 of your 40 GB<<|||, mostly on video streaming|||invented>>, with nine days to go. Only <<Farid's|||Noor's|||entity>> line has a data cap at the moment, set at 10 GB.
    - query: will we get charged if we go over
      answer: |
        No, there's no overage charge<<||| for the first 5 GB|||condition>>. Once the remaining 3.5 GB is gone, your speed drops to <<256 kbps|||256 Mbps|||number>>.
    - query: Should I buy the big top-up and save what's left for next month?
      answer: |
        That wouldn't work, because top-ups expire when the cycle ends on July 7 and your plan <<has no|||includes|||polarity>> rollover. I'd buy only what you expect to use in the next nine days. The choices are <<5 GB for $10 or 15 GB for $22|||5 GB for $22 or 15 GB for $10|||relation>><<|||, and either one is added to your next bill|||invented>>.
- context:
    - |
      outage_lookup:
        service_address: 77 Heron Court, Millbrook
        outage_found: true
        incident: INC-90318
        started: 2025-02-18T06:40
        cause: fiber cut by road construction
        services_down: [internet, home phone]
        services_ok: [mobile]
        homes_affected: 1340
        crew_status: on site
        estimated_restore: 2025-02-18T16:00
        estimate_confidence: low
      sms_updates:
        subscribed: true
        number_ending: "0277"
      credit_request:
        result: not_created
        reason: outage still open
    - |
      Service credits: if an outage lasts longer than 8 hours, you can claim one day's charges for each day affected. Credits are not automatic. Claim within 30 days after service is restored. Planned maintenance does not qualify. Please do not factory-reset your router during an outage, as this erases your Wi-Fi settings.
  answers:
    - query: internet's been down all morning, is it just me?
      answer: |
        It's not just you. <<Road construction|||A storm|||entity>> cut a fiber line, and about 1,340 homes have been without internet and home phone since 6:40 am. A crew is <<on site|||on its way|||entity>>, and service <<could be back by 4 pm, though that estimate is uncertain|||will definitely be back by 4 pm|||overstated>>.

        You're signed up for text updates at the number ending in 0277. Mobile service is working<<|||, and we've added 10 GB of free hotspot data to your phone|||invented>>.
    - query: I work from home and I want a credit for this.
      answer: |
        That's completely understandable. <<I wasn't able to create the credit request, because|||I've created the credit request, even though|||polarity>> the outage is still open.

        Here's how credits work:

        - The outage has to last more than <<8|||4|||number>> hours.
        - You get one day's charges for each day affected.
        - It isn't automatic, so you need to claim within 30 days <<after service is restored|||of the outage starting|||condition>>.

        For your records, the incident number is **<<INC-90318|||INC-90813|||literal>>**.
    - query: Should I factory reset the router?
      answer: |
        No, please don't. The problem is a cut fiber line, and a reset would wipe your Wi-Fi settings<<||| and saved voicemails|||invented>>.
- context:
    - |
      {
        "account": "Tellora 4471-0093",
        "bills": [
          {
            "month": "2025-04", "total_cents": 6500, "status": "paid",
            "lines": [{"label": "Unlimited Plus", "cents": 7000}, {"label": "Autopay discount", "cents": -1000}, {"label": "Taxes and fees", "cents": 500}]
          },
          {
            "month": "2025-05", "total_cents": 11900, "status": "due", "due_on": "2025-05-26",
            "lines": [{"label": "Unlimited Plus", "cents": 7000}, {"label": "Roaming day pass, Mexico", "qty": 3, "cents": 3600}, {"label": "Directory assistance", "qty": 2, "cents": 600}, {"label": "Taxes and fees", "cents": 700}]
          }
        ],
        "autopay": {"enabled": false, "disabled_on": "2025-04-29", "reason": "card_expired", "discount_resumes": "first bill after re-enrollment", "retroactive": false},
        "late_fee_cents": 800
      }
  answers:
    - query: Why is my May bill almost double?
      answer: |
        Your bill went from $65 to $119, and the extra $54 breaks down like this:

        - **$36** for <<three|||two|||number>> roaming day passes in <<Mexico|||Canada|||entity>>
        - **$10** from losing your autopay discount, since <<autopay switched off when your card expired|||your card was removed when you switched autopay off|||relation>>
        - **$6** for two directory assistance charges
        - **$2** more in taxes and fees<<|||, following a state rate increase|||invented>>

        Your Unlimited Plus plan itself is still $70. Would you like help setting autopay up again?
    - query: If I turn autopay back on do I get the ten bucks back for May?
      answer: |
        I'm afraid not, as the discount isn't retroactive. It starts again with the <<first|||second|||number>> bill after you re-enroll<<||| with a debit card|||condition>>.
    - query: is may paid
      answer: |
        No, <<April is paid, but May's $119 is|||May is paid, but April's $119 is|||relation>> still due by May 26. Autopay is off, so you'll need to pay it yourself to avoid the $8 late fee.<<||| There's a five-day grace period if you need it.|||invented>>
- context:
    - |
      preview_plan_change => {"dryRun":true,"applied":false,"workspace":"Okapi Studio","current":{"plan":"Starter","seats":5,"perSeatCents":800,"monthlyCents":4000,"storageGb":100,"versionHistoryDays":30,"sso":false,"support":"email"},"target":{"plan":"Team","seats":5,"perSeatCents":1400,"monthlyCents":7000,"storageGb":1000,"versionHistoryDays":180,"sso":false,"support":"email and chat"},"proration":{"daysRemaining":15,"unusedCreditCents":2000,"newPlanChargeCents":3500,"dueTodayCents":1500},"nextRenewal":"2025-10-01","storageUsedGb":94}
    - |
      Upgrades take effect as soon as they are confirmed. Downgrades take effect at the next renewal, and only if your stored files fit within the lower plan's limit. Only the workspace owner can confirm a plan change. Single sign-on (SSO) is available on the Enterprise plan. Guests are free on every plan and do not use a seat.
  answers:
    - query: What would moving to Team cost and what do we get?
      answer: |
        ### Cost
        For your five seats, the price goes from $40 to **$70 a month**. You'd pay <<$15|||$35|||number>> today, after credit for your unused time on Starter, and the plan would renew on October 1.

        ### What you gain
        - 1,000 GB of storage instead of 100 GB (you're using 94 GB)
        - 180 days of version history, up from 30
        - <<Chat|||Phone|||entity>> support on top of email<<|||, with a four-hour response time|||invented>>

        <<Nothing has changed yet|||The upgrade has now been applied|||polarity>>. Plan changes have to be confirmed by <<the workspace owner|||any workspace admin|||entity>>.
    - query: Does Team come with SSO?
      answer: |
        No, for single sign-on you'd need the Enterprise plan<<|||, which starts at 20 seats|||invented>>.
    - query: could we go back to starter later if we don't like it
      answer: |
        Yes, <<provided your files fit|||even if your files don't fit|||condition>> within Starter's 100 GB limit. You're at 94 GB now, so there isn't much headroom. Timing differs too: <<upgrades apply as soon as they're confirmed, while downgrades wait for the next renewal|||downgrades apply as soon as they're confirmed, while upgrades wait for the next renewal|||relation>>.
- context:
    - |
      {
        "port_request": {
          "number": "+1-312-555-0168",
          "from_carrier": "Bluepeak Wireless",
          "submitted_at": "2025-09-02T10:15:00-05:00",
          "status": "action_required",
          "checks": {"account_number": "match", "billing_zip": "match", "transfer_pin": "expired"},
          "attempts": 1,
          "request_expires_on": "2025-09-16"
        },
        "new_line": {"sim_type": "eSIM", "activated": true, "temporary_number": "+1-312-555-0190"},
        "old_line_active": true
      }
    - |
      Moving your number to Wren Mobile
      Get a transfer PIN from your current carrier; it is valid for 7 days. Enter it in the Wren app under Line > Transfer number. Mobile numbers usually move within 4 hours once all details match. Do not cancel your old service before the transfer completes, or you may lose the number. Saved voicemails do not carry over.
  answers:
    - query: Why hasn't my number moved over yet?
      answer: |
        The transfer is stuck because your <<transfer PIN has expired|||transfer PIN was mistyped|||entity>>. Your account number and billing ZIP both matched.

        To get it moving:

        1. Ask <<Bluepeak Wireless|||Wren Mobile|||entity>> for a new PIN. It's good for seven days.
        2. Enter it in the Wren app under **Line > Transfer number**.<<||| Then restart your phone.|||invented>>

        Once everything matches, numbers <<usually|||always|||overstated>> move within four hours. Be sure to do this before <<September 16|||September 9|||number>>, when the request expires.
    - query: Can I cancel Bluepeak now? I don't want to pay for two plans.
      answer: |
        I get that, but please hold off. Your transfer <<hasn't|||has|||polarity>> completed, and if you cancel too early you <<could|||will|||overstated>> lose your number.
    - query: whats this 0190 number on my phone
      answer: |
        That's the temporary number on your new eSIM, which is already activated. Your own number, <<312-555-0168|||312-555-0186|||literal>>, is still with Bluepeak, and that line remains active.<<||| Calls to it are being forwarded to the temporary number.|||invented>> Before it moves, note down anything important in your saved voicemails, as they won't come with you.
- context:
    - |
      subscription: Panfresh weekly box
      plan: 3 recipes for 2 people
      box_price: $59.94
      shipping: $9.99
      deliveries:
        - date: 2025-05-13
          state: locked
          charged: true
          cutoff_passed: 2025-05-08 23:59
          recipes: [Miso salmon, Chickpea shawarma, Pork ragu]
        - date: 2025-05-20
          state: skipped
          charged: false
        - date: 2025-05-27
          state: scheduled
          charged: false
          change_by: 2025-05-22 23:59
          recipes: not chosen (chef's picks are sent by default)
      last_action:
        requested: skip 2025-05-13 and 2025-05-20
        outcome: partial
        errors: ["2025-05-13: cutoff passed"]
      options_for_locked_box:
        donate_to_food_bank: available until 2025-05-11, no refund
        change_address: unavailable
      pause_max_weeks: 8
  answers:
    - query: Skip my next two boxes, I'm travelling
      answer: |
        I could only skip one of them. <<The May 20 box is skipped, but the May 13 box|||The May 13 box is skipped, but the May 20 box|||relation>> was already locked and charged, as its cutoff was May 8.

        If nobody will be home, you can donate that box to a food bank until <<May 11|||May 13|||number>>, <<though you wouldn't be refunded|||and you'd be refunded|||polarity>>. Sorry I couldn't catch it in time!
    - query: What's coming up on my account?
      answer: |
        Here are your next three weeks:

        - **May 13:** locked in and charged. You're getting miso salmon, <<chickpea|||chicken|||entity>> shawarma and pork ragu.
        - **May 20:** skipped, with no charge.
        - **May 27:** scheduled. You haven't chosen recipes, so you'll get the chef's picks<<||| based on your past ratings|||invented>> unless you choose by 11:59 pm on May 22.

        Each box comes to <<$69.93|||$59.94|||number>> with shipping. For a longer break, you can pause for <<up to eight weeks|||as long as you like|||condition>>.
    - query: can you send the may 13 one to my sister's place instead
      answer: |
        Sorry, the address can't be changed on that box now that it's locked<<||| and with the courier|||invented>>.
- context:
    - |
      {"memberId":"IG-208854","club":"Ironleaf Gym, Riverside","tier":"Plus","monthlyFeeCents":5400,"contract":{"start":"2025-02-01","minimumTermEnd":"2026-01-31","earlyExitFeeCents":12000,"exitFeeWaivedIf":["moving more than 25 miles from any club, with proof","medical reason, with doctor's note"],"noticeDays":30},"freeze":{"requestId":"FZ-1172","state":"pending_manager_approval","from":"2025-08-01","to":"2025-09-30","monthlyFeeWhileFrozenCents":1000,"extendsMinimumTerm":true,"clubAccessWhileFrozen":false,"decisionExpectedBy":"2025-07-25"},"perks":{"guestPassesPerMonth":2,"guestPassesUsedThisMonth":1,"guestMustBeAccompanied":true,"pool":true,"sauna":true,"towelService":false}}
  answers:
    - query: Is my membership frozen for August and September?
      answer: |
        Not yet. Your request is waiting for <<a manager's approval|||a doctor's note|||entity>>, and a decision is expected by July 25.

        If it goes ahead, you'll pay <<$10 a month instead of $54|||$10 in total instead of $54 a month|||number>> from August 1 to September 30. You won't be able to use the club in that time<<|||, though online classes stay available|||invented>>, and your minimum term will be <<extended|||unaffected|||polarity>>.
    - query: What if I just quit altogether?
      answer: |
        You can, but there may be a cost, since your minimum term runs to January 31, 2026.

        - **Notice:** 30 days<<|||, given in writing at the front desk|||invented>>
        - **Early exit fee:** $120

        The fee is waived in two situations:

        1. You're moving more than 25 miles from <<any of our clubs|||the Riverside club|||condition>> and can show proof.
        2. You have a medical reason, <<backed by a|||with or without a|||condition>> doctor's note.

        Does either apply to you?
    - query: can my friend come with me this week
      answer: |
        Yes, you have <<one guest pass|||two guest passes|||number>> left this month. You may want to pack towels, as your Plus membership covers the pool and sauna but not towel service.
- context:
    - |
      {
        "line": "555-0119",
        "device": {"model": "Nimbus 12", "storage_gb": 128, "carrier_locked": true},
        "installments": {"total": 24, "paid": 17, "monthly_cents": 3000, "remaining_cents": 21000, "final_payment": "2026-02-10"},
        "early_upgrade": {"eligible": false, "requires_paid": 18, "eligible_from": "2025-08-10", "requires_device_return": true, "remaining_balance_waived": true},
        "trade_in_estimate": {"cents": 26000, "final": false, "assumes": ["powers on", "no cracked glass"], "requires_paid_off": true, "paid_as": "bill credit"},
        "unlock": {"eligible": false, "reason": "device_balance_outstanding", "processing_hours_after_payoff": 48},
        "protection_plan": null,
        "upgrade_fee_cents": 3500
      }
  answers:
    - query: Can I upgrade my phone yet?
      answer: |
        Almost! Early upgrade needs 18 installments paid and you've made 17, so you'll qualify on <<August 10|||February 10|||number>>.

        That gives you two routes:

        **Wait for the early upgrade.** You <<hand back|||keep|||polarity>> your Nimbus 12, and the remaining balance is waived.

        **Pay it off and trade it in.** You owe $210, and the phone <<is estimated at|||is guaranteed to fetch|||overstated>> $260 in <<bill credit|||cash|||entity>>, assuming it powers on and has no cracked glass<<||| or water damage|||invented>>.

        Keep in mind there's also a $35 upgrade fee.
    - query: I'm going abroad and want to use a local SIM. Is my phone unlocked?
      answer: |
        No, it's still locked, and it can't be unlocked <<while there's a balance on it|||until you've made 18 payments|||condition>>. You have seven $30 installments left, or $210 in total. After you pay that off, unlocking takes <<48|||24|||number>> hours to process, so leave some time before your trip.
    - query: do i have insurance on it
      answer: |
        No, I don't see a protection plan on your Nimbus 12<<|||, as you declined it at purchase|||invented>>.
- context:
    - |
      GET /v2/billing/status
      {
        "publication": "The Harbor Ledger",
        "plan": "Digital + Sunday print",
        "state": "past_due",
        "amount_due_cents": 2600,
        "attempts": [
          {"on": "2025-11-01", "card": "Visa 5561", "result": "declined", "code": "expired_card"},
          {"on": "2025-11-04", "card": "Visa 5561", "result": "declined", "code": "expired_card"}
        ],
        "next_attempt_on": "2025-11-09",
        "backup_card": null,
        "access": {"digital": true, "print_delivery": false},
        "cancels_if_unpaid_on": "2025-11-15",
        "legacy_rate": {"monthly_cents": 2600, "current_list_cents": 3400, "lost_on_cancellation": true},
        "update_card_url": "https://account.harborledger.example/payment",
        "on_card_update": "balance is charged immediately; print resumes within 7 days",
        "late_fee_cents": 0
      }
  answers:
    - query: My Sunday paper didn't come. Why?
      answer: |
        Sorry you missed it. Print delivery is on hold because your $26 payment was declined <<twice|||three times|||number>>: the Visa ending in 5561 <<has expired|||is over its limit|||entity>>. Your digital access <<still works|||is suspended too|||polarity>>.

        You can add a new card at <<https://account.harborledger.example/payment|||https://account.harborledger.example/billing|||literal>>. The balance is charged right away, and the paper starts up again within a week.<<||| You'll be credited for the issue you missed.|||invented>>
    - query: what happens if i just ignore this
      answer: |
        Here's how it would play out:

        1. **November 9:** we try the payment again. You have no backup card on file.
        2. **<<November 15|||November 30|||number>>:** if it's still unpaid, your subscription is canceled<<||| and the debt goes to collections|||invented>>.

        There's no late fee, but cancellation would cost you your legacy rate. <<You pay $26 a month, while the list price is $34|||You pay $34 a month, while the list price is $26|||relation>>.
    - query: How much do I owe, with penalties?
      answer: |
        Just <<$26|||$34|||number>>. There's no late fee<<||| if you pay by November 9|||condition>>.
- context:
    - |
      run_line_test
      plan_speed_mbps: 500 down / 100 up
      speed_at_router_mbps: 492 down / 98 up
      line_faults: none
      router_model: Hubline 6
      router_uptime_days: 61
      firmware: 4.2.1 (4.3.0 available, not installed)
      devices_online: 14
      slowest_devices:
        - name: Office-Laptop, band: 2.4 GHz, signal: weak, speed_mbps: 23
        - name: Bedroom-TV, band: 5 GHz, signal: fair, speed_mbps: 110
      remote_reboot: failed (router did not acknowledge, timeout after 60 s)
      engineer_visit: not offered (no line fault)
    - |
      Weak Wi-Fi? Moving the router off the floor and away from microwaves often helps. The 5 GHz band is faster, while 2.4 GHz reaches further. A mesh pod costs £4 a month, or is free on the Gigabit plan. To restart by hand, unplug the router for 30 seconds.
  answers:
    - query: I pay for 500 meg and my laptop crawls. Is the line broken?
      answer: |
        The line is fine: it shows no faults, and <<492|||500|||number>> Mbps is reaching your router. The trouble looks to be Wi-Fi, as your office laptop has a weak signal on the <<2.4 GHz|||5 GHz|||entity>> band and is only getting 23 Mbps.

        **Things to try**
        1. Raise the router off the floor and keep it away from microwaves<<||| and baby monitors|||invented>>, which <<often|||always|||overstated>> helps.
        2. Try the laptop on the other band if you can. <<5 GHz is faster, but 2.4 GHz has more range|||2.4 GHz is faster, but 5 GHz has more range|||relation>>.
        3. Consider a mesh pod, at £4 a month.
    - query: did you restart my router?
      answer: |
        <<I tried, but the restart failed because the router didn't respond|||Yes, the restart went through after about 60 seconds|||polarity>>. You can do it yourself by unplugging it for 30 seconds.
    - query: Just send an engineer please
      answer: |
        I know it's frustrating, but an engineer visit isn't on offer here, because the test found no fault on the line. I did notice that your router has been running for 61 days and has a firmware update, version <<4.3.0|||4.2.1|||literal>>, waiting to be installed<<||| that fixes a known Wi-Fi bug|||invented>>. A mesh pod might also help with the weak signal; it's £4 a month, or free <<on the Gigabit plan|||on any plan over 100 Mbps|||condition>>.
- context:
    - |
      {"service":"Lyrebird Audio","plan":"Family","priceCents":1699,"maxMembers":6,"owner":"Greta","members":[{"name":"Greta","role":"owner","explicitFilter":false},{"name":"Tomas","role":"adult","explicitFilter":false},{"name":"Elsie","role":"child","explicitFilter":true},{"name":"Anton","role":"child","explicitFilter":false}],"invites":[{"email":"oma.ruth@inbox.example","sentOn":"2025-01-06","status":"pending","expiresOn":"2025-01-20","holdsSlot":true}],"freeSlots":1,"priceChange":{"newPriceCents":1999,"effective":"2025-03-01"}}
    - |
      Family plan terms (extract). All members must live at the owner's address, and we may ask them to verify it. Each member keeps a separate library; the owner cannot see what others listen to. Only the owner can change content filters. Audiobook hours are available to the owner only. A member who is removed keeps their playlists and moves to the free tier.
  answers:
    - query: Who is on our plan and is there room for one more?
      answer: |
        Yes, there's room for <<one more person|||two more people|||number>>. Your six slots look like this:

        - **Greta**, the owner
        - **Tomas**, <<an adult|||a child|||entity>> member
        - **Elsie** and **Anton**, both children
        - An invite to oma.ruth@inbox.example, which <<is still pending|||was accepted|||polarity>> and takes up a slot
        - One free slot

        Anyone you add has to live at the owner's address, and we <<may|||will|||overstated>> ask them to verify it.
    - query: are explicit songs blocked for both kids
      answer: |
        No, the filter is <<on for Elsie but off for Anton|||on for Anton but off for Elsie|||relation>>. Only <<Greta|||Tomas|||entity>> can change that.
    - query: I heard the price is going up. If I take Tomas off, does he lose everything?
      answer: |
        You heard right: on March 1 the plan goes up by $3, to $19.99<<|||, with extra audiobook hours to make up for it|||invented>>. Tomas wouldn't lose everything if you removed him. He'd move to the free tier and keep his playlists<<||| for 90 days|||condition>>.
