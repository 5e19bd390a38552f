# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {"date":"2025-03-11","time_zone":"America/Chicago","events":[{"title":"Platform standup","start":"2025-03-11T09:15:00-05:00","end":"2025-03-11T09:30:00-05:00","location":"Video call","organizer":"Imogen Clarke","my_response":"accepted","status":"confirmed"},{"title":"Vendor review: Halvard Freight","start":"2025-03-11T11:00:00-05:00","end":"2025-03-11T12:00:00-05:00","location":"Room Juniper","organizer":"Tomas Reyl","my_response":"tentative","status":"confirmed"},{"title":"Design crit","start":"2025-03-11T13:30:00-05:00","end":"2025-03-11T14:15:00-05:00","location":"Room Alder","organizer":"Wen Zhao","my_response":"accepted","status":"cancelled"},{"title":"Q2 budget planning","start":"2025-03-11T15:00:00-05:00","end":"2025-03-11T16:30:00-05:00","location":"Boardroom","organizer":"Adaeze Obi","my_response":"needs_action","status":"confirmed"}],"next_page_token":null}
  answers:
    - query: What does my day look like?
      answer: |
        You have **three meetings** going ahead on March 11:

        - **9:15–9:30 am:** Platform standup, on a video call. You've accepted.
        - **11:00 am–noon:** Vendor review for Halvard Freight in <<Room Juniper|||Room Alder|||entity>>. You're down as tentative.
        - **3:00–<<4:30|||4:00|||number>> pm:** Q2 budget planning in the Boardroom<<|||, with the finance leads dialing in|||invented>>. You <<haven't responded yet|||have already accepted|||polarity>>.

        The 1:30 pm design crit was cancelled, which leaves your calendar clear from noon until 3. Would you like me to reply to any of these?
    - query: is design crit still on
      answer: |
        No, it's been cancelled<<||| because Wen is out sick|||invented>>. It was going to start at <<1:30 pm|||2:15 pm|||number>>.
    - query: Who set up the budget meeting and how long is it? I need to pick up my kid at 5.
      answer: |
        <<Adaeze Obi|||Tomas Reyl|||entity>> organized it. It's booked for <<an hour and a half|||two and a half hours|||number>> and is due to finish at 4:30 pm, which gives you 30 minutes before your 5 o'clock pickup. There's nothing else on your calendar afterwards.
- context:
    - |
      {
        "action": "calendar.createEvent",
        "event": {
          "id": "evt_8kq31",
          "summary": "Onboarding kickoff",
          "start": "2025-06-04T14:00:00+01:00",
          "durationMinutes": 45,
          "created": true,
          "conferenceUrl": "https://meet.corvane.example/rtx-plum-42",
          "recurrence": null
        },
        "invitations": [
          {"name": "Leila Haddad", "sent": true, "response": "accepted"},
          {"name": "Piotr Nowak", "sent": true, "response": null},
          {"name": "Sam Okoro", "sent": false, "error": "address_not_found"}
        ],
        "roomBooking": {"room": "Fjord", "status": "declined", "reason": "already_reserved", "alternatives": [{"room": "Delta", "seats": 6}, {"room": "Lagoon", "seats": 12}]}
      }
  answers:
    - query: Set up the onboarding kickoff for June 4 at 2 with Leila, Piotr and Sam, in Fjord
      answer: |
        The kickoff is on the calendar for **June 4, 2:00–2:45 pm**, but a couple of things need your attention.

        **Invitations**
        - Leila has accepted.
        - Piotr was invited and <<hasn't answered yet|||has declined|||entity>>.
        - Sam's invitation didn't go out because <<the address couldn't be found|||the mailbox is full|||entity>>.

        **Room**
        Fjord is already reserved. The suggested alternatives are <<Delta (6 seats) and Lagoon (12 seats)|||Delta (12 seats) and Lagoon (6 seats)|||relation>>.<<||| I've put a temporary hold on Delta for you.|||invented>>

        Could you give me Sam's address and tell me which room you'd prefer?
    - query: link for the kickoff?
      answer: |
        Here you go: <<https://meet.corvane.example/rtx-plum-42|||https://meet.corvane.example/evt_8kq31|||literal>>
    - query: Great, so everyone's invited and it repeats weekly?
      answer: |
        Not quite. Invitations went out to <<two of the three|||all three|||overstated>> people on your list, and so far only <<Leila|||Piotr|||entity>> has said yes. The event is also a one-off, with no recurrence set. I can make it weekly if that's what you had in mind.
- context:
    - |
      {"query":"is:unread label:inbox","result_count":4,"messages":[{"from":"Marguerite Dao","subject":"Contract redlines","received_at":"2025-09-16T08:12:00Z","has_attachments":true,"starred":true,"snippet":"Legal is fine with everything except clause 9. Can you send comments by Thursday?"},{"from":"IT Service Desk","subject":"Laptop swap","received_at":"2025-09-16T07:40:00Z","has_attachments":false,"starred":false,"snippet":"Your replacement is ready on floor 2. Backing up your files first is recommended."},{"from":"Kofi Brandt","subject":"Offsite","received_at":"2025-09-15T17:55:00Z","has_attachments":false,"starred":false,"snippet":"We might move the offsite to November if the venue can't confirm this week."},{"from":"Paperkite Billing","subject":"Your receipt","received_at":"2025-09-14T02:03:00Z","has_attachments":true,"starred":false,"snippet":"Thanks for your payment of $49.00 for the Team plan."}]}
  answers:
    - query: summarize my unread mail
      answer: |
        You've got four unread messages. Going by the previews:

        1. **Marguerite Dao (Contract redlines):** Legal is happy with <<everything but clause 9|||everything|||condition>>, and she's asking for your comments by Thursday.
        2. **IT Service Desk (Laptop swap):** Your replacement is waiting on the second floor. They <<recommend|||require|||overstated>> a backup of your files first.
        3. **Kofi Brandt (Offsite):** The offsite could shift to <<November|||December|||number>> if the venue doesn't confirm this week.
        4. **Paperkite Billing:** A receipt for your $49 Team plan payment<<|||, which renews next month|||invented>>.

        I'd start with Marguerite's, since it has a deadline.
    - query: Which of them have attachments?
      answer: |
        Two do: the contract redlines from <<Marguerite Dao|||Kofi Brandt|||entity>> and the receipt from Paperkite Billing.
    - query: Did Kofi say the offsite is cancelled??
      answer: |
        Not in the part I can see. In his September 15 message, Kofi says it <<might|||will definitely|||overstated>> be moved to November if the <<venue|||caterer|||entity>> can't confirm this week. I only have the preview, so let me know if you want me to open the whole email.
- context:
    - |
      {
        "tool": "mail.send_batch",
        "results": [
          {"to": "nadia@birchlane.example", "subject": "Renewal proposal", "status": "delivered", "delivered_at": "2025-02-20T10:04:11Z", "opened": false, "attachments": [{"name": "proposal.pdf", "size_mb": 3.2}]},
          {"to": "ops@tessaro.example", "subject": "Site photos", "status": "bounced", "smtp_code": 552, "detail": "Message exceeds recipient limit of 20 MB", "will_retry": false, "attachments": [{"name": "photos.zip", "size_mb": 27}]},
          {"to": "h.lund@norvik.example", "subject": "Meeting notes", "status": "scheduled", "send_at": "2025-02-21T07:30:00Z", "cancellable": true, "attachments": []}
        ]
      }
  answers:
    - query: Did all three emails go out OK?
      answer: |
        No, only one has arrived so far.

        | Email | Recipient | Result |
        |---|---|---|
        | Renewal proposal | nadia@birchlane.example | Delivered February 20 at 10:04 UTC |
        | Site photos | <<ops@tessaro.example|||ops@norvik.example|||literal>> | Bounced for being too large |
        | Meeting notes | h.lund@norvik.example | <<Scheduled for|||Delivered on|||polarity>> February 21 at 07:30 UTC |

        The bounced message <<won't|||will|||polarity>> be retried automatically. Do you want me to try sending the photos as a link instead?
    - query: has nadia read it
      answer: |
        The proposal reached her, but it <<isn't showing as opened yet|||shows as opened already|||polarity>>.<<||| I've set a reminder to follow up in two days.|||invented>>
    - query: what went wrong with the Tessaro one
      answer: |
        It was too big for them. <<The attachment is 27 MB and their limit is 20 MB|||The attachment is 20 MB and their limit is 27 MB|||relation>>, and the message bounced with SMTP code <<552|||550|||literal>>. You'd have to trim at least 7 MB from photos.zip to get down to that limit.
- context:
    - |
      {"totalSize":4,"records":[{"name":"Ardent Mills expansion","stage":"Negotiation","amountCents":8400000,"probability":70,"closeDate":"2025-05-30","owner":"Jules Ferreira","nextStep":"Send revised pricing"},{"name":"Bluefen Clinics pilot","stage":"Discovery","amountCents":1250000,"probability":20,"closeDate":"2025-06-27","owner":"Rhea Kapoor","nextStep":null},{"name":"Cobalt Rail renewal","stage":"Closed Won","amountCents":4600000,"probability":100,"closeDate":"2025-04-18","owner":"Rhea Kapoor","nextStep":null},{"name":"Dunmore Foods new business","stage":"Closed Lost","amountCents":3100000,"probability":0,"closeDate":"2025-04-09","owner":"Jules Ferreira","lossReason":"Missing SSO support"}],"currency":"USD","quarter":"2025-Q2"}
  answers:
    - query: Give me a Q2 pipeline update I can paste into chat
      answer: |
        ### Q2 pipeline

        **Open: $96,500 across two deals**
        - Ardent Mills expansion: $84,000, in negotiation at 70%, expected to close May 30. Next step is to <<send revised pricing|||schedule a security review|||entity>>.
        - Bluefen Clinics pilot: <<$12,500|||$125,000|||number>>, in discovery at 20%, expected to close June 27.

        **Closed**
        - Won: Cobalt Rail renewal, $46,000<<||| on a two-year term|||invented>>.
        - Lost: Dunmore Foods, $31,000, over missing SSO support.
    - query: why'd we lose dunmore
      answer: |
        The recorded reason is a lack of SSO support<<|||, which a competitor was able to offer|||invented>>. The deal was <<Jules Ferreira's|||Rhea Kapoor's|||entity>> and closed on April 9.
    - query: How is Rhea doing this quarter?
      answer: |
        Rhea owns two of the quarter's four opportunities. She <<won the Cobalt Rail renewal and is still working the Bluefen Clinics pilot|||won the Bluefen Clinics pilot and is still working the Cobalt Rail renewal|||relation>>, which puts her at $46,000 closed and $12,500 open.

        The open deal is at an early stage, with a <<20%|||70%|||number>> probability and no next step logged, so that might be worth raising with her.
- context:
    - |
      {
        "operation": "contacts.merge",
        "status": "pending_approval",
        "requestId": "MRG-2207",
        "approver": "Sales Operations",
        "primary": {"id": "C-1182", "name": "Helen Voss", "title": "Head of Procurement", "company": "Larkspur Hotels", "phone": null, "emailOptOut": false, "activities": 31},
        "duplicate": {"id": "C-4409", "name": "Helen M. Voss", "title": "Buyer", "company": "Larkspur Hotels", "phone": "+1 555 0142", "emailOptOut": true, "activities": 6}
      }
    - |
      Merge rules: The primary record's values are kept, except where a field is empty, in which case the duplicate's value is used. If either record has opted out of email, the merged contact stays opted out. Activities from both records are combined. A completed merge can be undone within 14 days, provided that the merged contact has not been edited.
  answers:
    - query: merge the two Helen Voss contacts
      answer: |
        I've submitted the merge as <<MRG-2207|||MRG-1182|||literal>>, and it's <<waiting for approval from|||been approved by|||polarity>> Sales Operations.<<||| They usually respond within a business day.|||invented>>
    - query: What will the merged record look like?
      answer: |
        Once the merge is approved, you should end up with this:

        - **Name:** Helen Voss
        - **Title:** <<Head of Procurement|||Buyer|||entity>>, Larkspur Hotels
        - **Phone:** +1 555 0142, <<taken from the duplicate because the primary has none|||taken from the primary because the duplicate has none|||relation>>
        - **Email:** opted out, because an opt-out on <<either record|||the primary record only|||condition>> carries over
        - **Activities:** <<37|||31|||number>> in total

        Let me know if any of that looks off.
    - query: I'm nervous these might be two different people. Can it be reversed?
      answer: |
        That's a fair worry, and yes. After a merge completes you have two weeks to undo it<<, as long as nobody has edited the merged contact|||, even if the merged contact has been edited|||condition>>. For now the request is still pending, so nothing has been combined.

        If it helps you decide, both records are at Larkspur Hotels<<||| and share an email address|||invented>>, but the job titles differ.
- context:
    - |
      {"request":{"attendees":["you","Bruno Sala","Mei Tanaka","Oskar Lind"],"duration_min":60,"window":"2025-10-20/2025-10-22","tz":"Europe/Berlin"},"slots_with_everyone":[],"best_partial":[{"start":"2025-10-20T10:00:00+02:00","free":["you","Bruno Sala","Mei Tanaka"],"busy":[{"name":"Oskar Lind","kind":"out_of_office","until":"2025-10-21"}]},{"start":"2025-10-22T16:00:00+02:00","free":["you","Mei Tanaka","Oskar Lind"],"busy":[{"name":"Bruno Sala","kind":"focus_time","movable":true}]}],"shorter_option":{"start":"2025-10-22T09:00:00+02:00","duration_min":30,"all_free":true},"event_created":false}
  answers:
    - query: Find an hour for me, Bruno, Mei and Oskar between Oct 20 and 22
      answer: |
        Unfortunately there's no full hour in that window when all four of you are free. These come closest (Berlin time):

        1. **October 20, 10 am:** works for everyone except <<Oskar|||Mei|||entity>>, who is out of office<<||| at a conference|||invented>>.
        2. **October 22, 4 pm:** works for <<everyone except Bruno, whose focus time is marked as movable|||everyone without any conflicts|||condition>>.
        3. **October 22, 9 am:** everyone is free, but only for <<30|||45|||number>> minutes.

        I haven't booked anything. Which do you prefer?
    - query: would half an hour work instead?
      answer: |
        Yes, all four of you are free for 30 minutes at 9 am Berlin time on <<October 22|||October 20|||number>>.<<||| I've sent the invitations.|||invented>>
    - query: who's the hard one to schedule here
      answer: |
        It isn't Mei, who is free for both of the hour-long options. <<Oskar misses the October 20 slot and Bruno the October 22 one|||Bruno misses the October 20 slot and Oskar the October 22 one|||relation>>. The afternoon clash looks easier to solve, as it's a block of focus time that <<can|||can't|||polarity>> be moved.
- context:
    - |
      {
        "mailbox": "d.achterberg@solvent.example",
        "autoReply": {
          "enabled": true,
          "startsAt": "2025-08-04T00:00:00",
          "endsAt": "2025-08-15T23:59:00",
          "internalMessage": "I'm on leave. For payroll questions contact Farah Idris; for anything about the audit contact Neil Greaves.",
          "externalMessage": null,
          "sendToExternal": false
        },
        "forwarding": {"requestedTarget": "dirk.home@postbox.example", "applied": false, "error": {"code": "POLICY_BLOCK", "message": "Forwarding to outside domains is blocked unless Security grants an exception."}},
        "declineNewInvites": true,
        "cancelExistingMeetings": false
      }
  answers:
    - query: Turn on my out of office for Aug 4-15 and forward everything to my personal address
      answer: |
        Your automatic reply is set for August 4 through <<August 15|||August 18|||number>>. It directs <<payroll questions to Farah Idris and audit matters to Neil Greaves|||payroll questions to Neil Greaves and audit matters to Farah Idris|||relation>>.

        I couldn't set up the forwarding, though. Sending mail on to outside domains is blocked <<unless Security grants an exception|||with no exceptions|||condition>>.
    - query: Will clients get the auto reply?
      answer: |
        No, it goes <<only to internal senders|||only to external senders|||polarity>> as things stand. Would you like me to write a version for clients?
    - query: what happens to my meetings while im away
      answer: |
        New invitations will be declined<<||| with a note giving your return date|||invented>>. Meetings that are already on your calendar <<won't be|||will be|||polarity>> cancelled, so you may want to look through those before you leave.
- context:
    - |
      crm=> SELECT source, leads, qualified, won, spend_usd FROM lead_summary WHERE month = '2025-01' ORDER BY leads DESC;
           source     | leads | qualified | won | spend_usd
      ----------------+-------+-----------+-----+-----------
       paid_search    |   420 |        63 |   7 |   9800.00
       webinar        |   180 |        72 |   9 |   2700.00
       trade_show     |    95 |        38 |   4 |  14000.00
       referral       |    40 |        30 |  12 |      0.00
       cold_outbound  |    35 |         5 |   0 |   1500.00
      (5 rows)

      Time: 41.207 ms
  answers:
    - query: Which lead source won us the most deals in January?
      answer: |
        <<Referrals|||Webinars|||entity>> did, with 12 wins from just 40 leads.
    - query: compare webinars and paid search
      answer: |
        Paid search brought more volume in January, but webinars did more with less.

        | | Paid search | Webinars |
        |---|---|---|
        | Leads | 420 | 180 |
        | Qualified | 63 (15%) | <<72 (40%)|||38 (21%)|||number>> |
        | Won | 7 | 9 |
        | Spend | $9,800 | $2,700 |

        That works out to <<$1,400 per win for paid search and $300 for webinars|||$300 per win for paid search and $1,400 for webinars|||relation>>.<<||| Webinar deals also closed faster on average.|||invented>> The table has no deal sizes, so I can't compare revenue.
    - query: Is anything just not working? My boss wants to cut one channel.
      answer: |
        Cold outbound is the obvious candidate on January's numbers: it cost $1,500, <<only five|||none|||number>> of its 35 leads qualified, and it produced no wins. Trade shows deserve a look as well, as they were the <<most|||least|||polarity>> expensive channel at $14,000, for four wins.

        Bear in mind that this is a single month of data. I can pull a longer period before you make the call.
- context:
    - |
      BEGIN:VEVENT
      UID:77f0-allhands@quillon.example
      SUMMARY:Engineering all-hands
      DTSTART;TZID=Europe/London:20250109T160000
      DTEND;TZID=Europe/London:20250109T165000
      RRULE:FREQ=MONTHLY;BYDAY=2TH;COUNT=6
      EXDATE;TZID=Europe/London:20250410T160000
      LOCATION:Atrium, Building C
      ORGANIZER;CN=Yusuf Demir:mailto:yusuf@quillon.example
      ATTENDEE;CN=Carla Mendes;ROLE=REQ-PARTICIPANT;PARTSTAT=ACCEPTED
      ATTENDEE;CN=Ivan Petrov;ROLE=OPT-PARTICIPANT;PARTSTAT=DECLINED
      ATTENDEE;CN=Tess Whitlow;ROLE=REQ-PARTICIPANT;PARTSTAT=TENTATIVE
      DESCRIPTION:Submit questions at https://ask.quillon.example/eng by noon on the day. Sessions are usually recorded, apart from the Q&A.
      BEGIN:VALARM
      TRIGGER:-PT10M
      END:VALARM
      END:VEVENT
  answers:
    - query: Can you translate this invite into English for me
      answer: |
        Of course! It's a recurring invitation to the **Engineering all-hands**, organized by Yusuf Demir.

        - **When:** the <<second Thursday|||second Tuesday|||number>> of the month, 4:00–4:50 pm London time, starting January 9, 2025
        - **Skipped date:** April 10<<|||, because of the Easter break|||invented>>
        - **Where:** the Atrium in Building C
        - **Reminder:** ten minutes beforehand

        If you have a question for the session, submit it at <<https://ask.quillon.example/eng|||https://ask.quillon.example/allhands|||literal>> by noon that day.
    - query: I can't make it. Is there a recording?
      answer: |
        Probably. The sessions are <<usually|||always|||overstated>> recorded, <<though the Q&A is left out|||including the Q&A|||condition>>.
    - query: who's coming
      answer: |
        Of the three attendees listed, only Carla Mendes has accepted. <<Tess Whitlow is a maybe and Ivan Petrov has declined|||Ivan Petrov is a maybe and Tess Whitlow has declined|||relation>>. Ivan's attendance is <<optional|||required|||polarity>>.
- context:
    - |
      account: Pemberton Glassworks
      tier: Gold
      account_manager: Lucia Ferrante
      annual_contract_value: EUR 58,000
      renewal_date: 2025-11-30
      auto_renew: no
      seats_purchased: 120
      seats_active_30d: 74
      health: at risk
      open_tickets: 3

      recent_activity:
      2025-09-02 call (Lucia Ferrante): Champion Aldo Rinck is leaving in October. Successor not yet named.
      2025-09-10 email (Ben Sato, Support): Sent workaround for slow exports. Permanent fix not scheduled.
      2025-09-18 note (Lucia Ferrante): Customer may cut to 80 seats. Finance approved a 10% discount only if they sign for 24 months.
  answers:
    - query: I've got a call with Pemberton in ten minutes, brief me
      answer: |
        ## Pemberton Glassworks

        A <<Gold|||Platinum|||entity>> account worth €58,000 a year, currently flagged **at risk**. The contract is up on November 30 and doesn't renew automatically.

        **Watch out for**
        - Only 74 of their 120 seats were active over the past 30 days, and they <<may|||have decided to|||overstated>> drop to 80.
        - Their champion, Aldo Rinck, leaves in October<<||| to join a competitor|||invented>>, and no successor has been named.
        - Three tickets are open. Support has sent a workaround for slow exports, but a permanent fix isn't scheduled.

        **What you can offer**
        Finance has approved 10% off <<if they commit to 24 months|||on a renewal of any length|||condition>>.

        Good luck!
    - query: can I offer them 10% off a one year renewal
      answer: |
        That isn't covered by the current approval. <<Finance|||Legal|||entity>> signed off on 10% only for a 24-month term<<|||, though 5% is allowed for one year|||invented>>.
    - query: Did we ever fix their export problem?
      answer: |
        Not permanently. <<Ben Sato|||Aldo Rinck|||entity>> from Support emailed them a workaround for the slow exports on <<September 10|||September 18|||number>>, and noted that a lasting fix had not been scheduled. The record doesn't say whether the workaround helped.
- context:
    - |
      campaign,sent_on,recipients,delivered,unique_opens,unique_clicks,unsubscribes,status
      Spring launch,2025-04-02,5200,5000,2100,400,18,sent
      Customer stories,2025-04-16,5150,5100,1530,153,7,sent
      Last chance offer,2025-04-29,4100,4000,1000,320,46,sent
      May product notes,,5080,0,0,0,0,draft
    - |
      Sending guidelines: A campaign with more than 40 unsubscribes must be reviewed by the brand team before that audience is mailed again. Sending a test message to yourself is encouraged. Campaigns to more than 5,000 recipients need a second approver, unless they are service notices. Open rates are calculated on delivered messages.
  answers:
    - query: how did april's campaigns do
      answer: |
        Three campaigns went out in April, and **Spring launch** led on both opens and clicks.

        | Campaign | Delivered | Open rate | Unique clicks | Unsubscribes |
        |---|---|---|---|---|
        | Spring launch | <<5,000|||5,200|||number>> | 42% | 400 | 18 |
        | Customer stories | 5,100 | 30% | 153 | 7 |
        | Last chance offer | 4,000 | 25% | 320 | 46 |

        One thing to flag: Last chance offer went over the threshold of 40 unsubscribes, so the <<brand|||compliance|||entity>> team has to review it <<before|||after|||relation>> that audience is mailed again.
    - query: Has the May newsletter gone out?
      answer: |
        No, May product notes is still a draft<<||| awaiting final images|||invented>>, addressed to 5,080 recipients.
    - query: anything i need to do before sending the May one? it's marketing, not a service notice
      answer: |
        Yes, you'll need a second approver. That applies to any campaign with over 5,000 recipients<<, service notices aside|||, service notices included|||condition>>, and yours has 5,080. It's also <<a good idea|||mandatory|||overstated>> to send yourself a test first.

        If it's going to the same audience as Last chance offer, which drew 46 unsubscribes, check that the brand team has done its review too.
