# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      ## Set up emergency access

      Emergency access lets a person you trust request entry to your Quillock vault. You need a Premium or Family plan to name a trusted contact; the contact only needs a free account. You can name up to five contacts.

      1. In the web vault, open **Settings > Emergency access**.
      2. Select **Add trusted contact** and enter their email address.
      3. Choose an access level. **View** allows the contact to read your items. **Takeover** allows them to set a new master password.
      4. Choose a wait time between 1 and 30 days (the default is 7).
      5. Select **Send invitation**.

      Invitations expire after 5 days. Once the contact accepts, return to this page and select **Confirm**. The contact cannot make a request until you have confirmed them.
    - |
      ## When a contact requests access

      We email you as soon as a trusted contact selects **Request access**, and the wait time starts at that moment. You can select **Approve** to let them in straight away or **Reject** to end the request. If you do nothing, access is granted automatically when the wait time runs out.

      Rejecting a request does not remove the person from your list, and they may ask again. To remove them for good, open the menu next to their name and select **Revoke**.

      Note: Emergency access covers your personal vault only. Items owned by an organization are never shown to a trusted contact. A takeover also turns off two-step login on the account, so that the contact can sign in with the new master password.
  answers:
    - query: Does my sister have to pay to be my emergency contact?
      answer: |
        No, <<a free account|||a Family plan|||entity>> is enough for her. You're the one who needs a Premium or Family plan<<|||, and she must be at least 18|||invented>>.
    - query: how do I set up emergency access
      answer: |
        Here's how to add a trusted contact (you'll need Premium or Family):

        1. Go to **Settings > Emergency access** in the <<web vault|||mobile app|||entity>>.
        2. Click **Add trusted contact** and type in their email address.
        3. Pick an access level: <<**View** to let them read your items, or **Takeover**|||**Takeover** to let them read your items, or **View**|||relation>> to let them set a new master password.
        4. Set the wait time, anywhere from 1 to 30 days. It defaults to <<7|||5|||number>>.
        5. Click **Send invitation**.

        **One last step:** after they accept, go back to the same page and click **Confirm**<<||| within 48 hours|||invented>>. Until then, they can't request access.
    - query: My ex just requested access to my vault. What happens if I ignore the email?
      answer: |
        Please don't ignore it. If you take no action, <<they get access automatically|||the request is rejected automatically|||polarity>> once the wait time is up, and that clock started when <<they made the request|||you opened the email|||condition>>.

        Select **Reject** to end the request. That leaves them on your list and able to ask again, so to remove them permanently, choose <<**Revoke**|||**Confirm**|||entity>> from the menu beside their name.
- context:
    - |
      ### Member roles

      Every member of a Fernsafe organization has exactly one role.

      | Permission | User | Curator | Admin | Owner |
      |---|---|---|---|---|
      | Use items in assigned collections | Yes | Yes | Yes | Yes |
      | Create collections | No | Yes | Yes | Yes |
      | Invite and remove members | No | No | Yes | Yes |
      | Read the event log | No | No | Yes | Yes |
      | Manage billing | No | No | No | Yes |
      | Delete the organization | No | No | No | Yes |

      Only an Owner can promote someone to Owner. We recommend having at least two Owners so that the organization is not stranded when one leaves. New members join as Users unless the invitation says otherwise.
    - |
      ### Change a member's role

      1. Open the **Admin Console** and select **People**.
      2. Click the member's name.
      3. On the **Access** tab, choose the new role.
      4. Click **Apply**.

      The change takes effect the next time the member's app syncs, usually within 10 minutes. The member is not notified. You cannot change your own role; ask another Admin or Owner to do it for you.

      ### Suspend a member

      Suspending blocks access to all organization items but keeps the member's collection assignments, so that you can restore them later without a new invitation. Suspended members do not count toward your paid seats. On the **People** page, tick the member and choose **More > Suspend**. Their personal vault is not affected by the suspension.
  answers:
    - query: can a curator invite people
      answer: |
        No, inviting members is limited to <<Admins and Owners|||Owners|||condition>>. Curators can create collections<<||| and groups|||invented>>, though.
    - query: One of our staff is going on six months of leave. Can I cut off access without deleting everything, and do we keep paying?
      answer: |
        Yes, suspending is the way to do it. Tick their name on the **People** page and choose **More > Suspend**. They lose access to organization items, while their collection assignments are <<kept|||cleared|||polarity>> and their personal vault is untouched.

        A suspended member <<doesn't count|||still counts|||polarity>> toward your paid seats, and when they're back you can restore them <<without sending|||by sending|||condition>> a new invitation.
    - query: I'm the only Owner. How do I make my cofounder one too?
      answer: |
        As an Owner, you can promote them yourself, and Fernsafe actually <<recommends|||requires|||overstated>> having two or more Owners.

        **Steps**
        1. In the **Admin Console**, go to **People**.
        2. Click your cofounder's name and open the <<**Access**|||**Roles**|||entity>> tab.
        3. Choose Owner, then click **Apply**.

        **What to expect**
        - The new role kicks in at their app's next sync, usually within <<10|||30|||number>> minutes.
        - They won't get a notification, so you may want to tell them.
        - They'll be able to manage billing<<|||, reset your master password|||invented>> and delete the organization.
- context:
    - |
      Import from another password manager

      Latchwren imports CSV, JSON and XML files of up to 20 MB, with no more than 8,000 items per file. Importing is available in the desktop app and on the web, but not on phones.

      1. Export your data from your old app.
      2. In Latchwren, choose **File > Bring in items**.
      3. Pick the source format and the destination vault.
      4. Check the preview. Rows with problems are shaded amber.
      5. Click **Finish import**.

      Latchwren does not check for duplicates during an import, so importing the same file twice creates two copies of every item. File attachments and password history are not imported. When you have finished, delete the exported file from your computer, because it contains your passwords in plain text.
    - |
      Fixing import errors

      "Missing header row" - The first line of a CSV file must be `title,url,username,password,notes`. Column names are case-sensitive.

      "Field too long" - Notes are limited to 10,000 characters and titles to 200. Shorten the field and try again.

      "Unreadable characters" - Save the file with UTF-8 encoding. Spreadsheet programs often use a different encoding by default.

      If any row fails, the whole import is cancelled and nothing is added to your vault.

      Undoing an import

      Each import is given a tag with its date. For 24 hours you can reverse it from **Tools > Recent imports** by clicking **Roll back**. After that, filter by the tag and delete the items yourself. Deleted items stay in the Bin for 30 days.

      Was this article helpful? Yes / No
  answers:
    - query: getting "Missing header row" on my csv
      answer: |
        Make sure the first line of the file is <<`title,url,username,password,notes`|||`name,url,login,password,notes`|||literal>>. Watch the capitalization, as the column names <<are|||aren't|||polarity>> case-sensitive.
    - query: Oops, I imported the same file twice about an hour ago and now everything's doubled
      answer: |
        That's easy to fix. The doubles appeared because Latchwren doesn't look for duplicates when importing. Since it's only been an hour, you're still inside the <<24-hour|||30-day|||number>> window for undoing it: open <<**Tools > Recent imports**|||**File > Recent imports**|||entity>> and click **Roll back** on the second import.<<||| You'll be asked for your master password to confirm.|||invented>>
    - query: I have around 11,000 logins to move over. Anything I should know?
      answer: |
        Yes, a few things:

        - **Split the export.** One file can hold up to <<8,000|||10,000|||number>> items and 20 MB, so you'll need at least two files.
        - **Use the desktop app or the web.** Importing isn't available on phones.
        - **Check the preview.** Problem rows show in amber, and a single failing row <<cancels the entire import|||is skipped while the rest are imported|||polarity>>.
        - **Some data stays behind.** File attachments<<|||, folders|||invented>> and password history aren't imported.
        - **Clean up afterwards.** The exported file has your passwords in plain text, so delete it when you're done.

        Good luck with the move!
- context:
    - |
      # Share a secret with a Drop link

      A Drop is an encrypted link that you can send to anyone, whether or not they use Ombervault. Open an item, select **Share**, then **Create Drop**. Set the options below and select **Copy link**.

      | Option | Free | Plus | Business |
      |---|---|---|---|
      | Longest lifetime | 24 hours | 14 days | 60 days |
      | File attachments | Not available | 100 MB | 1 GB |
      | Passphrase | Yes | Yes | Yes |
      | Restrict to email addresses | No | No | Yes |

      A Drop is a snapshot. If you edit the item later, the recipient still sees the old values. One-time codes are never included in a Drop. Turn on **Burn after reading** to destroy the link after its first view.
    - |
      # Manage your Drops

      All of your active links are listed under **Sharing > Sent Drops**, together with the number of times each has been opened. Select **Destroy** to disable a link before it expires. The lifetime of an existing Drop cannot be extended; create a new one instead.

      If a recipient enters the wrong passphrase five times, the Drop is destroyed and the sender gets an email. We suggest sending the passphrase through a different channel from the link itself.

      Some email security scanners open links before delivering a message, which may use up a **Burn after reading** Drop. To prevent this, add a passphrase: a view is counted only after the passphrase has been entered. Business administrators can switch off Drops for everyone under **Policies**.
  answers:
    - query: how long can a drop last on Plus
      answer: |
        On Plus, a Drop can last up to <<14|||60|||number>> days. You can't extend one after creating it<<||| unless you contact support|||invented>>.
    - query: Client says my burn-after-reading link was already dead when she clicked it. Why?
      answer: |
        One possible cause is her email security scanner. <<Some|||All|||overstated>> scanners open links before the message is delivered, and that can use up the single view.

        Create a new Drop and add a passphrase, since a view only counts once <<the passphrase has been entered|||the link has been clicked twice|||condition>>. It's best to send her the passphrase through a different channel than the link. Note that <<five|||three|||number>> wrong attempts will destroy the Drop.
    - query: Walk me through sending a login to a contractor who has no account. We're on Business.
      answer: |
        A Drop works well here, because the recipient doesn't have to use Ombervault.

        1. Open the login and select **Share**, then **Create Drop**.
        2. Set your options. Business lets you choose a lifetime of up to 60 days, add a passphrase and restrict the link to specific <<email addresses|||IP addresses|||entity>>.
        3. Select **Copy link** and send it over.

        Keep in mind that the Drop is a snapshot, so later edits <<won't|||will|||polarity>> show up for the contractor, and one-time codes aren't included. Under **Sharing > Sent Drops** you can see how many times it's been opened<<||| and from which country|||invented>>, or select **Destroy** to disable it early.
- context:
    - |
      **Forgot your master password?**

      Tumblekey staff cannot see or reset your master password. Try these options in order:

      1. **Password hint.** Request it at https://vault.tumblekey.example/hint and we will send it to your account email, if you saved one.
      2. **A device with biometric unlock.** If a phone or laptop is still signed in, unlock it with your fingerprint or face and go to **Account > Change master password**.
      3. **Rescue Sheet.** This is the PDF you were offered at sign-up. Choose **Use rescue code** on the sign-in page and type the 28-character code printed on it.
      4. **Admin reset.** Members of an Enterprise team can ask an administrator, provided that they enrolled in admin reset beforehand.

      If none of these works, the only option is to delete the account and start again with an empty vault.
    - |
      **About your Rescue Sheet**

      Each rescue code works once. After you use it, Tumblekey signs you out on all other devices and creates a new sheet, which you should download straight away. Using a rescue code does not bypass two-step verification: you will still be asked for your authenticator code or security key.

      To replace a lost sheet while you still know your master password, go to **Account > Recovery** and click **Issue new sheet**. The previous code stops working immediately.

      We recommend printing the sheet and keeping it with other important papers, such as your passport. Do not store your only copy inside Tumblekey, since you will not be able to reach it when you are locked out. Changing your account email does not affect the code.
  answers:
    - query: can support just reset my master password
      answer: |
        Unfortunately not. Tumblekey staff can't see or reset your master password<<||| unless you verify your identity with a passport|||invented>>.
    - query: I forgot my master password and I'm panicking. What are my options?
      answer: |
        That's stressful, but there are four things to try, in this order:

        1. **Get your hint.** If you saved one, request it at <<https://vault.tumblekey.example/hint|||https://help.tumblekey.example/recover|||literal>> and it'll be emailed to you.
        2. **Check your devices.** On one that's still signed in with biometric unlock, use your fingerprint or face, then open **Account > Change master password**.
        3. **Find your Rescue Sheet.** Click **Use rescue code** on the sign-in page and enter the <<28|||24|||number>>-character code.
        4. **Ask your admin.** This works for Enterprise team members <<who enrolled in admin reset ahead of time|||whether or not they enrolled in admin reset|||condition>>.

        If all four fail, you'd have to delete the account and start over with an empty vault<<|||, though your subscription carries over|||invented>>.
    - query: I misplaced my Rescue Sheet but still know my password. Could someone who finds it get in?
      answer: |
        A rescue code doesn't get around two-step verification, so with that on they'd still need your authenticator code or security key. To be safe, replace the sheet: go to **Account > Recovery** and click <<**Issue new sheet**|||**Use rescue code**|||entity>>. The old code stops working <<right away|||after 24 hours|||number>>.

        Tumblekey <<recommends printing|||requires you to print|||overstated>> the new one. Just don't keep your only copy inside the vault.
- context:
    - |
      ## Autofill in the browser extension

      When the Hasplet extension recognises a sign-in form, its icon shows the number of matching logins. Click the field and choose a login, or press Ctrl+Shift+K (Cmd+Shift+K on a Mac) to fill the one you used most recently. Press the shortcut again to cycle through the others.

      **Fill on page load** is off by default. You can turn it on under **Preferences > Autofill**, but it never runs on plain HTTP pages or inside frames from another domain. Payment cards always need a click, whatever this setting says.

      If the login has an authenticator key, the one-time code is copied to your clipboard after filling. The clipboard is cleared after 45 seconds. To stop Hasplet offering to save passwords on a site, add it to **Ignored sites**.
    - |
      ## Match rules

      Each website saved in a login has a match rule that decides where the login is offered.

      - **Domain** (default): any address on the same domain, including subdomains.
      - **Host**: the same host name and port only. A login for mail.acme.example is not offered on hr.acme.example.
      - **Prefix**: any address that begins with the saved text.
      - **Exact**: the full address must be identical, including the query string.
      - **Never**: the login is not offered, but you can still find it by searching.

      To change a rule, open the login, click **Edit**, click the gear beside the website field, choose the rule and click **Save**. Rules sync to all your devices. The Android app treats **Prefix** and **Exact** as **Host**, because the system does not pass the full address to it.
  answers:
    - query: autofill shortcut on mac?
      answer: |
        Press <<**Cmd+Shift+K**|||**Cmd+Shift+L**|||literal>> to fill your most <<recently|||frequently|||entity>> used login, and press it again to cycle through the rest.
    - query: All 15 of my work logins show up on every company subdomain. How do I get only the right one?
      answer: |
        That happens because the default match rule, **Domain**, includes subdomains. Switching to <<**Host**|||**Never**|||entity>> limits a login to the same host name and port.

        For each login:

        1. Open it and click **Edit**.
        2. Click the gear next to the <<website|||username|||entity>> field.
        3. Choose the new rule and click **Save**.

        You only need to do this on one device, as rules sync to all of them<<||| every 45 seconds|||invented>>.
    - query: Can it fill things in automatically without me clicking?
      answer: |
        Yes, for logins. Turn on **Fill on page load** under **Preferences > Autofill**; it's <<off|||on|||polarity>> by default. It won't run on plain HTTP pages or in frames from <<a different|||the same|||polarity>> domain, and payment cards <<always need a click|||need a click only on new sites|||condition>>.
- context:
    - |
      Sentinel report: what each check means

      Sentinel reviews the logins in your Cobbleward vault and groups the problems that it finds.

      * Exposed: the password appears in a known data breach. Change these first.
      * Reused: the same password is saved in two or more logins.
      * Weak: the password scores below 50 on our 100-point strength scale.
      * Ageing: the password has not been changed for 18 months.
      * Two-step available: the site supports authenticator codes, but none is saved.

      The Reused and Weak checks are included in every plan. The other three need Cobbleward Pro. Sentinel runs once a week, and you can start it yourself with **Scan now**. Archived items are skipped. To hide a warning for one login, open it and select **Dismiss for this item**.
    - |
      Sentinel and your privacy

      Your passwords never leave your device during a scan. For the Exposed check, the app calculates a hash of each password and sends only the first six characters of that hash to our server. The server returns all breached hashes that begin the same way, and the comparison is finished on your device.

      Sentinel for teams

      Team administrators see an overall score for each member under **Insights > Password health**, along with counts for each category. They cannot see the passwords, or the names of the sites, in a member's private vault. For shared vaults, they can see which items are affected. Click **Nudge** to email a member a reminder; you can nudge the same person once every 7 days. The table can be downloaded as a CSV file.
  answers:
    - query: Which checks do I get without Pro?
      answer: |
        You get the **Reused** and <<**Weak**|||**Ageing**|||entity>> checks, which come with every plan.
    - query: Does the breach check send my passwords to you? And can my boss see my private logins?
      answer: |
        No on both counts. The app hashes each password and sends just the <<first six|||last six|||entity>> characters of the hash. <<The server replies with breached hashes that start the same way, and your device|||Your device replies with breached hashes that start the same way, and the server|||relation>> does the final comparison.

        If your boss is a team administrator, they can see your overall score and the counts per category, but not the passwords or site names in your private vault. In shared vaults they can see which items are affected<<||| and who last used them|||invented>>.
    - query: explain the sentinel categories
      answer: |
        Sentinel sorts problems into five groups:

        | Category | What it means |
        |---|---|
        | **Exposed** | The password turned up in a known data breach |
        | **Reused** | It's saved in at least <<two|||three|||number>> logins |
        | **Weak** | It scores under 50 out of 100 for strength |
        | **Ageing** | You haven't changed it in <<18 months|||18 weeks|||number>> |
        | **Two-step available** | The site supports authenticator codes, but you have none saved |

        Start with the <<Exposed|||Reused|||entity>> ones. Scans run weekly<<||| on Monday mornings|||invented>>, or you can trigger one with **Scan now**.
- context:
    - |
      4.2 Directory provisioning (SCIM)

      Provisioning is available on the Enterprise plan and must be configured by an Owner. Verify at least one email domain before you begin.

      1. Go to **Organization > Provisioning** and switch on **Enable SCIM**.
      2. Click **Generate token**. The token is displayed only once and is valid for 12 months.
      3. In your identity provider, enter the token and the base URL `https://scim.brassnook.example/v2`.
      4. Assign users and groups to the Brassnook application.

      Assigned users receive an invitation by email. After they accept, an administrator must approve them under **Members > Waiting** before they can open shared vaults. Nested groups are not supported; only direct members of a group are provisioned. Owners are warned by email 30 days before the token expires.
    - |
      4.3 Deprovisioning

      When a user is unassigned or disabled in the identity provider, Brassnook freezes the account and ends all of its sessions. Frozen accounts are not deleted automatically. An administrator can delete one from the **Members** page, which permanently erases that user's private vault.

      Before deleting, you may click **Transfer items** to move the contents of the private vault to another member. Transfer is possible only if the **Account handover** policy was switched on before the user last signed in.

      A device that is offline keeps its cached copy of the vault until it reconnects or until the offline limit (14 days by default) is reached. For that reason we advise changing any shared passwords that the departing user could see. The last remaining Owner cannot be frozen through SCIM.
  answers:
    - query: what's the SCIM base url and how long is the token good for
      answer: |
        The base URL is <<`https://scim.brassnook.example/v2`|||`https://api.brassnook.example/scim`|||literal>>, and the token is valid for <<12 months|||30 days|||number>>.
    - query: New hires accepted their invites but can't open any shared vaults. What did we miss?
      answer: |
        Most likely the approval step. <<After users accept the invitation|||Before users can accept the invitation|||relation>>, an administrator has to approve them under **Members > Waiting**, and shared vaults stay closed to them until then.<<||| Requests that aren't approved within a week are dropped.|||invented>>
    - query: What happens when we disable a leaver in our IdP?
      answer: |
        Brassnook freezes their account and ends all its sessions. The account <<isn't deleted automatically|||is then deleted automatically|||polarity>>.

        ### What to do next
        1. **Move their items if needed.** **Transfer items** sends their private vault's contents to another member, as long as the **Account handover** policy was on before <<their last sign-in|||you delete the account|||condition>>.
        2. **Change shared passwords.** This is <<advised|||mandatory|||overstated>> because an offline device holds on to its cached vault until it reconnects or hits the offline limit, 14 days by default.
        3. **Delete the account** from the **Members** page when you're ready. Doing so permanently erases their private vault<<||| and their event history|||invented>>.
- context:
    - |
      ## Lock or sign out: what is the difference?

      Locking keeps an encrypted copy of your vault on the device. You can unlock it offline with your master password, PIN or biometrics. Signing out removes that copy, so you need an internet connection, your master password and your second factor to get back in.

      To choose what happens when you are away:

      1. Open **Settings > Security** in the Vaultmere app.
      2. Under **Idle timeout**, pick a period from 1 minute to 8 hours. The default is 15 minutes.
      3. Under **When time runs out**, choose **Lock** or **Sign out**.

      These settings apply to the current device only. If your organization enforces a maximum timeout, longer periods are greyed out and a briefcase icon appears beside the menu.
    - |
      ## Unlock with a PIN

      A PIN is a shorter way to unlock Vaultmere on a device where you are already signed in. Go to **Settings > Security**, tick **Unlock with PIN** and enter 6 to 12 digits. Your PIN is stored on that device and is never sent to our servers, so you need to set it separately on each one.

      By default, Vaultmere asks for your master password after the device restarts. Clear **Require master password on restart** to use the PIN then as well. Even so, you will be asked for the master password every 21 days, to help you remember it.

      After four wrong PIN entries the app signs you out and the PIN is erased. No vault data is lost. A PIN cannot be used to export the vault.
  answers:
    - query: what if my kid enters the wrong pin a bunch of times
      answer: |
        After <<four|||six|||number>> wrong entries, Vaultmere signs you out and erases the PIN, but you won't lose any vault data.<<||| You'll also get an email alert about the attempts.|||invented>>
    - query: I fly a lot and need my passwords with no wifi. Lock or sign out?
      answer: |
        Go with **Lock**. <<Locking leaves an encrypted copy of the vault on your device, whereas signing out|||Signing out leaves an encrypted copy of the vault on your device, whereas locking|||relation>> removes it. A locked vault opens offline with your master password, PIN or biometrics.

        You'll find the choice in **Settings > Security** under <<**When time runs out**|||**Unlock with PIN**|||entity>>. It applies <<only to the device you set it on|||to all of your devices|||overstated>>.
    - query: Why does it keep asking for my master password when I have a PIN?
      answer: |
        There are a few situations where a PIN isn't enough:

        - **After a restart.** This is the default, and you can change it by <<clearing|||ticking|||polarity>> **Require master password on restart**.
        - **Every <<21|||15|||number>> days.** Vaultmere asks periodically so you don't forget it.
        - **After signing out.** Check whether **When time runs out** is set to **Sign out**.
        - **On another device.** The PIN is stored <<locally|||on Vaultmere's servers|||entity>>, so each device needs its own setup.
        - **When exporting** your vault<<||| or viewing a saved card|||invented>>.

        Do any of those match what you're seeing?
- context:
    - |
      Family plan FAQ

      How many people can join? A Pinfold Keys family has room for six people, including the organizer. Extra places cost $1 a month each, up to a total of ten people. Members do not have to live at the same address.

      Can the organizer see my passwords? No. Each person has a Private vault that nobody else can open. Anything placed in the Household vault is visible to all members.

      How do I invite someone? The organizer signs in on the web, opens **Family**, and clicks **Invite by email**. If the person already pays for an Individual plan, the unused time is added to the family account as credit.

      Can there be two organizers? Yes. Open a member's profile and click **Make organizer**. Both can then manage billing and invitations.
    - |
      Leaving a family or ending the subscription

      To leave, open **Family** and click **Leave this family**. You keep your Private vault and move to the Free plan. You lose access to the Household vault, including the items that you added to it, so copy anything that you need first.

      If a payment fails, we retry it three times over 10 days. If it still fails, or if the organizer cancels and the paid period ends, the family account becomes read-only. Members can still view, copy and export their items, but cannot add or edit them, and autofill is switched off. We do not delete read-only accounts. An organizer can restore full access at any time under **Billing > Reactivate**. Subscriptions bought through an app store must be cancelled in that store.
  answers:
    - query: There are 8 of us. Can we all be on one family plan?
      answer: |
        Yes. The plan includes six people and can grow to <<ten|||twelve|||number>>, so you'd add two extra places at $1 a month each, or <<$2|||$8|||number>> a month on top.
    - query: I'm leaving my parents' plan. Do I lose my stuff?
      answer: |
        You'll keep your <<Private|||Household|||entity>> vault and switch to the Free plan<<|||, which holds up to 50 items|||invented>>. What you lose is access to the Household vault, <<even the items you added yourself|||except for the items you added yourself|||condition>>, so copy whatever you need before you go.

        When you're ready, open **Family** and click **Leave this family**.
    - query: our card expired, what happens to everyone's passwords
      answer: |
        Don't worry, they won't be deleted. Here's what happens:

        1. **Retries.** A failed payment is tried again three times over <<10|||30|||number>> days.
        2. **Read-only mode.** If it still doesn't go through, the family account turns read-only.

        While it's read-only:
        - Everyone can still view, copy and <<export|||edit|||relation>> their items.
        - New items can't be added.
        - Autofill <<is turned off|||keeps working|||polarity>>.

        <<An organizer|||Any member|||overstated>> can bring back full access at any time from **Billing > Reactivate**.
- context:
    - |
      ### Service accounts

      A service account gives a script or build pipeline access to Stowkey secrets without using a person's credentials. Admins create them under **Developer > Service accounts > New**. Choose the projects that the account may reach and, for each, either **Read** or **Read and write**. Service accounts can never reach personal vaults.

      Click **Create access token** and copy the value; it cannot be displayed again. Tokens expire after 90 days unless you choose another period. An account may hold two active tokens at once, so that you can rotate them without downtime.

      | Plan | Service accounts | Requests per hour |
      |---|---|---|
      | Team | 3 | 1,000 |
      | Business | 25 | 10,000 |
      | Enterprise | 200 | 50,000 |
    - |
      ### Using a token with the command line

      Put the token in the `STOWKEY_TOKEN` environment variable. The command line tool then skips the usual sign-in prompt.

          stowkey get billing/db-password
          stowkey run --project billing -- ./deploy.sh

      The first command prints a single secret. The second starts your program with all of the project's secrets as environment variables, without writing them to disk. Secret values that appear in the program's output are replaced with asterisks unless you pass `--no-mask`.

      The hourly request limit is shared by all service accounts in the organization. When it is exceeded, requests fail with status 429 until the next hour begins. Every read is recorded in the audit trail with the account name and IP address. To cancel a token, click **Revoke** beside it; this takes effect immediately.
  answers:
    - query: which env var does the token go in
      answer: |
        Set it as <<`STOWKEY_TOKEN`|||`STOWKEY_API_KEY`|||literal>>, and the CLI will skip the sign-in prompt.
    - query: We're on Team and CI keeps getting 429. Would a second service account help?
      answer: |
        No, because the hourly limit is <<shared across all of your organization's service accounts|||tied to your CI server's IP address|||entity>>. Team allows 1,000 requests an hour, and once you pass that, requests fail until the next hour starts. Moving to Business would raise it to <<10,000|||50,000|||number>><<||| and add short bursts above the limit|||invented>>.
    - query: How should I get secrets into my deploy script?
      answer: |
        Use a service account together with `stowkey run`.

        1. Have an Admin create one under **Developer > Service accounts > New** and give it access to your project.
        2. Click **Create access token** and copy it now, since it <<can't be shown again|||can only be shown once more|||condition>>.
        3. Put the token in `STOWKEY_TOKEN` and run the script. For a project called billing:

        ```
        stowkey run <<--project|||--vault|||literal>> billing -- ./deploy.sh
        ```

        The project's secrets are passed in as environment variables and <<aren't written to disk|||written to a temporary file|||polarity>>. Tokens <<last 90 days by default|||always last 90 days|||overstated>>, and an account can have two active at once, which lets you rotate without downtime.
- context:
    - |
      Travel Shield

      Travel Shield temporarily removes vaults from your phones and computers, so that they cannot be read if a device is lost or inspected. The vaults remain on our servers.

      Before you leave:
      1. Sign in at my.wardlark.example. Travel Shield cannot be changed from the apps.
      2. Open each vault that you want to keep with you and switch on **Take along**.
      3. Click your name, choose **Travel Shield** and click **Turn on**.
      4. Open Wardlark on every device while it is online, so that the other vaults are removed.

      The apps show no sign that Travel Shield is active. Your Everyday vault is always kept and cannot be removed. When you get home, click **Turn off** and the vaults will return at the next sync. On Business accounts, only administrators can mark shared vaults as **Take along**.
    - |
      Lost or stolen device

      If a device goes missing, sign in on the web and open **Profile > Devices**. The list shows each device's name, approximate location and last activity. Click **Deauthorize** next to the missing one. The next time that device connects to the internet, it is signed out and its local data is wiped.

      Your vaults stay encrypted on the device in the meantime, and cannot be opened without your account password or biometrics. If you think that someone may know your account password, change it as well. Changing it signs out all other devices.

      Devices that have not been used for 120 days are deauthorized automatically. If you find the device again, simply sign in on it as you would on a new one. Wardlark cannot make a device ring or lock its screen.
  answers:
    - query: Can I turn on travel shield from the phone app?
      answer: |
        No, it can't be changed from the apps. Sign in at <<my.wardlark.example|||travel.wardlark.example|||literal>>, click your name, then choose **Travel Shield** and **Turn on**.
    - query: left my laptop on a train!! what do I do
      answer: |
        I'm sorry, that's a horrible feeling. Sign in on the web, go to **Profile > Devices** and click **Deauthorize** beside the laptop. It'll be signed out and its local data wiped <<the next time it goes online|||immediately, even if it's offline|||condition>>. Until then, your vaults stay encrypted and need your account password or biometrics to open.

        If someone might know your account password, change that too, which signs out all your other devices. The device list also shows the laptop's <<approximate|||exact|||overstated>> location<<|||, battery level|||invented>> and last activity.
    - query: How does Travel Shield decide what stays on my devices?
      answer: |
        It depends on the **Take along** switch on each vault.

        **Stays on your devices**
        - Vaults with **Take along** switched <<on|||off|||polarity>>
        - Your <<Everyday|||Business|||entity>> vault, which can't be removed

        **Removed for the trip**
        - All other vaults. They remain on Wardlark's servers<<||| for up to 120 days|||invented>> and come back at the next sync after you click **Turn off**.

        Remember to open Wardlark on each device while it's online <<after|||before|||relation>> turning the shield on, so the removal happens. On a Business account, only administrators can mark shared vaults as **Take along**.
