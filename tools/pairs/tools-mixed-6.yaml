# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"lock":"Garden flat door","access_codes":[{"label":"Dog walker (Pia)","code":"4827","schedule":{"days":["Mon","Wed","Fri"],"from":"11:00","to":"14:00"},"enabled":true},{"label":"Cleaner","code":"9053","schedule":{"days":["Thu"],"from":"09:00","to":"12:00"},"enabled":true},{"label":"Plumber","code":"1166","one_time":true,"used_at":"2026-04-07T15:22","enabled":false}],"recent_events":[{"at":"2026-04-08T11:31","day":"Wed","code_label":"Dog walker (Pia)","result":"unlocked"},{"at":"2026-04-09T12:40","day":"Thu","code_label":"Cleaner","result":"denied","reason":"outside_schedule"}],"auto_lock_s":90,"state":"locked"}
  answers:
    - query: can the plumber still get in
      answer: |
        <<No, that code is disabled|||Yes, that code is still enabled|||polarity>> after being used on April 7.
    - query: The cleaner says her code didn't work!
      answer: |
        She tried it at 12:40 pm on Thursday, and her code only works on Thursdays from 9 am to noon, so it was refused. The code itself, <<9053|||4827|||literal>>, is still enabled.<<||| I've extended her window to 2 pm.|||invented>> Is there anything you'd like me to change?
    - query: who has codes to the flat
      answer: |
        Two codes are active:

        | Who | When it works |
        |---|---|
        | Pia, the dog walker | <<Monday, Wednesday and Friday|||Every weekday|||overstated>>, 11 am–2 pm |
        | Cleaner | Thursday, <<9 am–noon|||any time|||condition>> |

        The plumber's one-time code has been used up. The door is locked now, and it relocks itself after 90 <<seconds|||minutes|||number>>.
- context:
    - |
      queue       | open | unassigned | oldest_hours | breached_sla | csat_7d | agents_online
      ------------+------+------------+--------------+--------------+---------+--------------
      Billing     |   64 |         22 |           51 |            9 |     4.1 |             2
      Technical   |   88 |          5 |           30 |            3 |     4.5 |             7
      Onboarding  |   17 |          0 |            6 |            0 |     4.8 |             3
      Abuse       |    4 |          4 |           12 |            0 |    NULL |             0
      snapshot: 2026-02-02 09:00 UTC
    - |
      Queue playbook. When a queue has more than 20 unassigned tickets, the shift lead may borrow agents from any queue with no SLA breaches. Abuse tickets may be handled only by trust-certified agents. Any ticket older than 48 hours must be escalated to the duty manager.
  answers:
    - query: total open tickets right now
      answer: |
        There are <<173|||183|||number>> open as of 09:00 UTC, and <<Technical|||Billing|||entity>> has the most, at 88.
    - query: I'm shift lead. Can I pull people from Technical to help Billing?
      answer: |
        Not from Technical, because it has three SLA breaches and you can only borrow from queues with <<no breaches|||no unassigned tickets|||condition>>. Billing does qualify for help, with 22 unassigned. You could borrow from Onboarding, which has three agents online<<|||, two of them trained in billing|||invented>>.
    - query: What needs attention this morning?
      answer: |
        I'd look at these in order:

        1. **Billing.** It has nine SLA breaches and just two agents online. Its oldest ticket is 51 hours old, so it has to go to the <<duty manager|||shift lead|||entity>>.
        2. **Abuse.** All four tickets are unassigned and nobody is online. <<Only trust-certified agents|||Any available agent|||condition>> can take them.
        3. **Technical.** There are <<three breaches and five unassigned tickets|||five breaches and three unassigned tickets|||relation>>.

        Onboarding is in good shape, with the best satisfaction score at 4.8.
- context:
    - |
      {"checkout":{"cart_id":"c_5591","item":{"name":"Trailmark 2-person tent","price_cents":24900},"tax_cents":1992,"total_cents":26892,"payments":[{"type":"gift_card","last4":"3318","amount_cents":5000,"status":"reserved","captured":false},{"type":"card","brand":"Visa","last4":"7046","amount_cents":21892,"status":"declined","decline_code":"postal_code_mismatch","retryable":true}],"order_created":false,"stock_held_until":"2026-06-20T14:35:00","other_saved_methods":[{"brand":"Mastercard","last4":"5512","expired":true},{"type":"wallet","name":"PayLark","usable":true}]}}
  answers:
    - query: did my tent order go through
      answer: |
        No, your Visa was declined because the <<postal code|||security code|||entity>> didn't match, so no order was created.
    - query: Did I just lose my gift card money?
      answer: |
        No. The $50 on your gift card is only reserved and hasn't been taken<<|||, and the hold will lift within three days|||invented>>. The payment that failed was the remaining <<$218.92|||$268.92|||number>> on your Visa, and you can try that again.
    - query: what are my options to pay now
      answer: |
        You have two ways to finish:

        1. **Retry the Visa ending in <<7046|||3318|||literal>>** after checking the postal code.
        2. **Use your PayLark wallet**, which is already saved<<||| and earns 2% cash back|||invented>>.

        Your saved Mastercard won't work because it's <<expired|||over its limit|||entity>>. The tent is being held for you until 2:35 pm on June 20.
- context:
    - |
      {"certificate":{"id":"CD-2207","term_months":12,"principal_cents":1000000,"apy":4.5,"matures_on":"2026-11-03","value_at_maturity_cents":1045000,"maturity_instruction":"auto_renew","renewal_apy":null},"current_offers":[{"term_months":6,"apy":3.9,"min_cents":100000},{"term_months":12,"apy":3.7,"min_cents":100000},{"term_months":24,"apy":3.4,"min_cents":500000}],"linked_savings":{"last4":"8840","apy":2.8}}
    - |
      You have a 10-day grace period after maturity to withdraw or change terms without penalty. Otherwise the certificate renews for the same term at the rate in effect on the maturity date. Early withdrawal costs 90 days of interest, except on the death or legal incapacity of the owner. Offered rates may change daily.
  answers:
    - query: what's the penalty if I take it out now, before it matures
      answer: |
        You'd give up <<90|||10|||number>> days of interest. That's waived only if the owner <<dies or becomes legally incapacitated|||dies or loses their job|||condition>>.
    - query: Will it renew at 4.5%?
      answer: |
        Not necessarily. It's set to renew for another 12 months at the rate in effect <<on the maturity date|||when you opened it|||condition>>, and that rate isn't known yet. The current 12-month offer is <<3.7%|||3.9%|||number>>, but rates <<can|||will|||overstated>> change daily.
    - query: What can I do when my CD matures?
      answer: |
        It matures on November 3 at **$10,450**, and you then have ten days to decide without penalty.<<||| You'll get a reminder letter a month before.|||invented>>

        - **Do nothing**, and it renews for the same term.
        - **Switch terms.** Today's offers include <<3.9% for 6 months and 3.4% for 24 months|||3.4% for 6 months and 3.9% for 24 months|||relation>>. The 24-month term needs at least $5,000.
        - **Withdraw it.** For comparison, your linked <<savings|||checking|||entity>> account pays 2.8%.
- context:
    - |
      {"check_in":{"booking":"M4TZ8R","flight":"SK 2291","route":"Dublin to Naples","departs":"2026-07-25T06:45","bag_drop_closes":"06:00","gate":null,"passengers":[{"name":"Orla Quinn","checked_in":true,"seat":"14A","boarding_pass":"issued","checked_bags":1},{"name":"Finn Quinn","type":"child","checked_in":true,"seat":"14B","boarding_pass":"issued","checked_bags":0},{"name":"Mateo Rivas","checked_in":false,"seat":"22D","boarding_pass":null,"error":"DOCUMENT_CHECK_AT_DESK","checked_bags":1}],"bag_limit_kg":20,"seat_change_offer":{"seat":"14C","price_cents":1400,"currency":"EUR","purchased":false}}}
  answers:
    - query: which gate
      answer: |
        <<No gate is listed yet for SK 2291|||SK 2291 leaves from gate 14|||invented>>. It departs at 6:45 am.
    - query: Are we all sitting together?
      answer: |
        Not all of you. <<Orla and Finn are in 14A and 14B, while Mateo|||Orla and Mateo are in 14A and 14B, while Finn|||relation>> is in 22D. Seat 14C is on offer for €14<<||| and comes with priority boarding|||invented>>, if you'd like me to get it.
    - query: Check the three of us in for Naples
      answer: |
        <<Two of you are|||All three of you are|||overstated>> checked in for July 25.

        - **Orla:** seat 14A, boarding pass issued
        - **Finn:** seat 14B, boarding pass issued
        - **Mateo:** needs a document check at the desk<<||| because his passport is close to expiring|||invented>>, and has no boarding pass yet

        Orla and Mateo each have one checked bag, with a 20 kg limit. Bag drop closes at <<6:00|||6:45|||number>> am, so leave time for the desk. Your booking reference is <<M4TZ8R|||M4ZT8R|||literal>>.
- context:
    - |
      job: nightly-backup   host: files-02   run: 2026-08-17 01:00
      01:00:04 snapshot created
      01:22:47 /srv/projects  412 GB  uploaded  checksum OK
      01:31:10 /srv/finance    38 GB  uploaded  checksum OK
      01:58:33 /srv/media     FAILED after 120 GB of 900 GB: destination quota exceeded (2.0 TB of 2.0 TB)
      01:58:34 retry disabled for quota errors
      01:58:40 prune skipped: runs only after a fully successful backup
      01:58:41 last good backup of /srv/media: 2026-08-14
      01:58:41 hint: run `vaultsync prune --keep 14` to free an estimated 600 GB
      01:58:42 alert emailed to ops@kilnworks.example
      exit status 2
  answers:
    - query: is finance backed up
      answer: |
        Yes, all <<38|||412|||number>> GB of `/srv/finance` uploaded on August 17 and passed its checksum.
    - query: Will the media backup sort itself out?
      answer: |
        I wouldn't count on it. Retries are <<disabled|||enabled|||polarity>> for quota errors, and the automatic prune only runs after <<a fully successful backup|||a failed backup|||condition>>. The log suggests running `<<vaultsync prune --keep 14|||vaultsync prune --keep 7|||literal>>`, which should free around 600 GB.
    - query: what happened with last night's backup
      answer: |
        It **partly failed** because the destination hit its 2 TB quota.

        | Path | Result |
        |---|---|
        | `/srv/projects` | Uploaded and verified |
        | `/srv/finance` | Uploaded and verified |
        | `/srv/media` | Failed after 120 of 900 GB |

        The last good copy of the media folder is from August <<14|||16|||number>>. An alert went to <<ops@kilnworks.example|||admin@kilnworks.example|||literal>><<||| and a ticket was opened|||invented>>.
- context:
    - |
      {"pet":{"name":"Biscuit","species":"dog","breed":"beagle","weight_kg":14.2,"previous_weight_kg":12.9,"vet":"Dr. Okonjo"},"vaccines":[{"name":"Rabies","given":"2025-05-10","valid_until":"2028-05-10","status":"current"},{"name":"DHPP","given":"2025-05-10","valid_until":"2026-05-10","status":"due_soon"},{"name":"Bordetella","given":"2025-02-02","valid_until":"2026-02-02","status":"expired"}],"medications":[{"name":"Flea and tick chew","frequency":"monthly","last_given":"2026-04-01"}],"next_appointment":null,"open_slots":["2026-04-16T10:30","2026-04-21T15:00"]}
    - |
      Paws Inn boarding requirements: dogs must be current on rabies, DHPP and Bordetella. Bordetella must be given at least 7 days before arrival. Canine flu vaccination is encouraged. Dogs over 12 months must be neutered to join group play, but may board either way.
  answers:
    - query: does he need the flu shot to board
      answer: |
        Paws Inn <<encourages it but doesn't list it as a requirement|||lists it as a requirement|||overstated>>.
    - query: Can Biscuit stay at Paws Inn from April 25?
      answer: |
        Only if he gets a new <<Bordetella|||rabies|||entity>> shot first, as that one expired on February 2. It has to be given at least seven days before he arrives, so <<the April 16 slot would work but April 21 is too late|||either the April 16 or the April 21 slot would work|||condition>>. Shall I book April 16 at 10:30?
    - query: pull up Biscuit's health record
      answer: |
        ## Biscuit, beagle

        **Weight:** 14.2 kg, <<up|||down|||polarity>> from 12.9 kg<<|||, so Dr. Okonjo has suggested a diet|||invented>>

        **Vaccines**
        - <<Rabies is good until May 2028, and DHPP|||DHPP is good until May 2028, and rabies|||relation>> is due by May 10, 2026.
        - Bordetella has expired.

        **Medication**
        - A monthly flea and tick chew, last given April 1

        He has no appointment booked at the moment.
- context:
    - |
      {"cloud_costs":{"month":"2026-04","currency":"USD","total_cents":1840000,"previous_month_cents":1420000,"budget_cents":1600000,"by_service":[{"service":"Compute","cents":820000,"previous_cents":800000},{"service":"Data transfer","cents":510000,"previous_cents":130000},{"service":"Databases","cents":360000,"previous_cents":360000},{"service":"Storage","cents":150000,"previous_cents":130000}],"anomalies":[{"service":"Data transfer","began":"2026-04-12","resource":"log-shipper","detail":"cross-region traffic","acknowledged":false}],"recommendations":[{"action":"Delete 14 unattached disks","est_monthly_saving_cents":42000,"applied":false},{"action":"Commit to 1 year of compute","est_monthly_saving_cents":190000,"applied":false}]}}
  answers:
    - query: were we within budget in april
      answer: |
        No, you spent $18,400 against a <<$16,000|||$14,200|||number>> budget.
    - query: Why did the bill jump?
      answer: |
        <<Most|||All|||overstated>> of the $4,200 increase came from data transfer, which went from $1,300 to $5,100. An anomaly was detected starting April 12, involving cross-region traffic from `<<log-shipper|||log-archiver|||literal>>`<<||| after it was moved to a new cluster|||invented>>. Nobody has acknowledged it yet.
    - query: Where can we save?
      answer: |
        Three places to look:

        1. **Data transfer.** It's up $3,800 on the previous month, so I'd investigate that first.
        2. **A one-year <<compute|||database|||entity>> commitment.** This <<could save an estimated|||is guaranteed to save|||overstated>> $1,900 a month.
        3. **Unattached disks.** Deleting 14 of them would save about $420 a month<<|||, and none has been used since January|||invented>>.

        Neither recommendation has been applied so far.
- context:
    - |
      {"trail":{"name":"Heron Falls Loop","park":"Ansel Gorge State Park","length_km":9.4,"elevation_gain_m":420,"difficulty":"moderate","typical_minutes":195,"dogs":"leash_only","bikes":false,"drinking_water":false,"cell_coverage":"partial"},"trailhead":{"name":"Mill Gate","parking_spaces":40,"fee_cents":700,"usually_full_by":"09:30","toilets":true},"notices":[{"type":"closure","segment":"Upper viewpoint spur","reason":"falcon nesting","until":"2026-07-15"},{"type":"caution","segment":"Creek crossing at km 6","text":"May be knee-deep after rain"}],"sunset":"20:41"}
  answers:
    - query: dogs ok on heron falls?
      answer: |
        Yes, <<as long as they're on a leash|||on or off the leash|||condition>>.
    - query: Is the trail fully open?
      answer: |
        Not entirely. The upper viewpoint spur is closed until July 15 for <<falcon nesting|||rockfall repairs|||entity>>. There's also a caution for the creek crossing at km 6, which <<can be knee-deep after rain|||is always knee-deep|||overstated>>.<<||| A rope has been put up to help you across.|||invented>>
    - query: What should I know before hiking it?
      answer: |
        Heron Falls Loop is a moderate 9.4 km hike with 420 <<m|||ft|||number>> of climbing, and it typically takes about 3¼ hours.

        **Before you go**
        - Arrive early. The 40 spaces at Mill Gate ($7) are <<usually|||always|||overstated>> gone by 9:30.
        - Carry your own water, as there's <<none to drink|||a tap|||polarity>> on the trail.
        - Cell coverage is only partial.
        - There are toilets<<||| and picnic tables|||invented>> at the trailhead.

        The upper viewpoint spur is closed until July 15. Enjoy the hike!
- context:
    - |
      {"meal_kit":{"plan":{"meals_per_week":3,"servings":2,"price_cents":6594,"shipping_cents":899},"weeks":[{"delivery":"2026-10-06","status":"locked","charged":true,"meals":["Miso salmon bowls","Mushroom stroganoff","Chicken tinga tacos"]},{"delivery":"2026-10-13","status":"skipped","charged":false},{"delivery":"2026-10-20","status":"editable","edit_by":"2026-10-15T23:59","charged":false,"meals":["Steak frites","Lentil dal","Pesto gnocchi"],"premium":[{"meal":"Steak frites","extra_cents":1198}]}],"last_action":{"type":"skip","requested":["2026-10-06","2026-10-13"],"failed":[{"week":"2026-10-06","error":"PAST_CUTOFF"}]},"credit_cents":1000}}
  answers:
    - query: skip my next two boxes
      answer: |
        I <<skipped October 13, but October 6|||skipped October 6, but October 13|||relation>> is past the cutoff and has already been charged.
    - query: Why is the box on the 20th more expensive?
      answer: |
        It includes the <<steak frites|||pesto gnocchi|||entity>>, a premium meal that adds $11.98. You haven't been charged yet, and you can edit that box until 11:59 pm on October 15. You also have $10 of credit on your account<<||| from a referral|||invented>>.
    - query: What's coming in October?
      answer: |
        Here's your schedule:

        **October 6** (locked)
        - Miso salmon bowls
        - Mushroom stroganoff
        - <<Chicken|||Pork|||entity>> tinga tacos

        **October 13:** skipped, with no charge

        **October 20** (you can change it until the <<15th|||19th|||number>>)
        - Steak frites (premium)
        - Lentil dal<<||| with garlic flatbread|||invented>>
        - Pesto gnocchi

        A standard box is $65.94 <<plus|||including|||polarity>> $8.99 shipping.
- context:
    - |
      {"enrollment":{"employee":"Nadia Berglund","window_closes":"2026-11-20T17:00:00","submitted":false,"current_plan":"Standard PPO","options":[{"plan":"Standard PPO","per_paycheck_cents":11200,"deductible_cents":75000,"hsa_eligible":false},{"plan":"Saver HDHP","per_paycheck_cents":4600,"deductible_cents":250000,"hsa_eligible":true,"employer_hsa_yearly_cents":80000}],"paychecks_per_year":24,"dental":{"selected":true,"per_paycheck_cents":900},"vision":{"selected":false},"fsa":{"current_year_cents":120000,"next_year_cents":null}}}
    - |
      If you take no action, your medical and dental plans roll over, but flexible spending account (FSA) elections do not. After the window closes, changes are allowed only within 30 days of a qualifying life event such as marriage or a birth. New coverage begins January 1.
  answers:
    - query: can i change my mind in march
      answer: |
        Only if you've had a qualifying life event, like a marriage or a birth, <<within the previous 30 days|||at any point in the year|||condition>>.
    - query: What happens if I just ignore open enrollment?
      answer: |
        Your Standard PPO<< and dental|||, dental and vision|||invented>> coverage will roll over. Your FSA election <<won't|||will too|||polarity>>, and you haven't made one for next year (this year's is $1,200). The window closes at 5 pm on November 20.
    - query: PPO vs the Saver plan?
      answer: |
        The Saver plan has <<lower premiums and a higher deductible|||higher premiums and a lower deductible|||relation>>.

        | | Standard PPO | Saver HDHP |
        |---|---|---|
        | Per paycheck | $112 | $46 |
        | Deductible | $750 | <<$2,500|||$1,200|||number>> |
        | HSA | No | Yes, with $800 a <<year|||quarter|||number>> from your employer |

        The difference is $66 on each of your 24 paychecks.<<||| Both plans use the same network of doctors.|||invented>> Which is better depends on how much care you expect to need.
- context:
    - |
      library account: 2200 4417 (Imogen Tate)
      renew_all result:
        "The Salt Orchard"        renewed      new due 2026-05-28   renewals left: 1
        "Bread by Feel"           not renewed  due 2026-05-09       reason: requested by another reader
        "Birds of the Estuary"    not renewed  due 2026-05-12       reason: renewal limit reached
      holds:
        "Night Ferry"             ready at Eastfield branch, collect by 2026-05-14
        "A Short History of Glass"  position 6 of 19
      fines_owed: $1.50
      borrowing_blocked: no (blocks at $10.00)
  answers:
    - query: are any of my holds in
      answer: |
        Yes, *Night Ferry* is waiting at the <<Eastfield|||Central|||entity>> branch until May 14.
    - query: Will my fine stop me borrowing?
      answer: |
        No. You owe $1.50, and borrowing is only blocked at <<$10|||$15|||number>>. Do keep an eye on *Bread by Feel*, though, which is due on May 9 and couldn't be renewed.<<||| Late books cost 25 cents a day.|||invented>>
    - query: renew everything
      answer: |
        I could only renew one of your three books.

        **Renewed**
        - *The Salt Orchard* is now due May 28, with <<one renewal|||no renewals|||polarity>> left.

        **Not renewed**
        - *Bread by Feel* is due May 9. <<Another reader has requested it|||It has reached the renewal limit|||relation>>.
        - *Birds of the Estuary* is due May 12 and has hit the renewal limit.

        While you're returning those, you could collect your hold on *<<Night Ferry|||A Short History of Glass|||entity>>* at Eastfield.
