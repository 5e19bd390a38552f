# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      3.4 Restarting and resetting the Halvix R60

      The recessed **Reset** button is on the rear panel, next to the power socket. With the router switched on, press it with a paper clip.

      | Hold for | Light | Result |
      |---|---|---|
      | Under 3 seconds | No change | Restart; nothing is erased |
      | 5 to 10 seconds | Flashes amber | Admin password is cleared; other settings are kept |
      | 15 seconds or more | Flashes red | Factory reset |

      After a factory reset, the Wi-Fi name and password return to those printed on the label under the router. The installed firmware version does not change. Allow about two minutes for the router to start, and do not unplug it while the light is flashing. You may need the PPPoE username and password from your internet provider to get back online.
    - |
      3.5 Backing up your settings

      1. From a device on your network, open http://setup.halvix.example and sign in.
      2. Go to **System > Configuration**.
      3. Click **Save to file** and choose a passphrase.

      The file contains your Wi-Fi settings, internet login, port rules and address reservations. It does not contain the admin password or the logs. Halvix cannot recover a forgotten passphrase.

      To restore, click **Load from file** on the same page, choose the file and enter the passphrase. The router restarts when it has finished. A backup can be loaded only onto the same model, running the same or newer firmware. We recommend using a wired connection for this, because Wi-Fi will drop while the settings are applied. Make a new backup whenever you change something important.
  answers:
    - query: forgot admin password, don't want to lose my settings
      answer: |
        With the router on, hold the **Reset** button for <<5 to 10|||15 to 20|||number>> seconds, until the light flashes <<amber|||red|||entity>>. That clears the admin password and keeps your other settings.
    - query: Will a factory reset roll back the firmware update?
      answer: |
        No, the firmware version stays the same. A factory reset does put the Wi-Fi name and password back to the ones on the label <<under the router|||inside the box|||entity>>, and you <<may|||will always|||overstated>> need your provider's PPPoE username and password to get online again.<<||| Your provider is notified of the reset automatically.|||invented>>
    - query: I'm getting a replacement R60. How do I move my config over?
      answer: |
        Save a backup from the old router and load it on the new one.

        **On the old R60**
        1. Sign in at <<http://setup.halvix.example|||http://admin.halvix.example|||literal>>.
        2. Open **System > Configuration**, click **Save to file** and choose a passphrase. Halvix can't recover it if you forget.

        **On the new R60**
        1. Make sure its firmware is the same or <<newer|||older|||polarity>>.
        2. On the same page, click **Load from file**, pick the file and enter the passphrase. A wired connection is <<recommended|||required|||overstated>>.

        Your Wi-Fi settings, internet login, port rules<<|||, VPN certificates|||invented>> and address reservations carry over. The admin password and logs don't.
- context:
    - |
      ## Add a mesh point

      A Nimbrel network supports one main router and up to five points. Place each point no more than two rooms from the router or from another point, out in the open and away from microwave ovens.

      1. Plug in the point and wait for its light to pulse blue.
      2. In the Nimbrel app, tap **Network > Add a point**.
      3. Scan the QR code on its base.
      4. Choose a room name and tap **Finish**.

      The point may update itself, which takes up to 10 minutes. If you want to connect it by Ethernet, complete the setup wirelessly first, then plug in the cable; it switches over automatically. Points from the older Nimbrel One range can join the network, but WPA3 is turned off for the whole network while one is connected.
    - |
      ## What the lights mean

      - Solid white: online and working normally
      - Pulsing blue: ready for setup
      - Pulsing white: installing an update; do not unplug
      - Solid yellow: connected, but the link to the router is weak
      - Solid red on the router: no internet connection
      - Solid red on a point: cannot reach the router

      For a yellow light, move the point closer to the router and tap **Test placement** in the app. For a red light on the router, unplug both the modem and the router for 30 seconds. Plug in the modem first, wait two minutes, then plug in the router. If it stays red, contact your internet provider.

      You can dim the lights or turn them off under **Settings > Lights**. Red warnings are shown even when the lights are turned off.
  answers:
    - query: bedroom point is yellow
      answer: |
        Solid yellow means it's connected but <<has a weak link to the router|||is installing an update|||relation>>. Move it closer to the router, then tap <<**Test placement**|||**Add a point**|||entity>> in the app.
    - query: The main router's light is red even though I turned the lights off. What do I do?
      answer: |
        Red warnings show even with the lights off, and on the router it means there's no internet connection. Try this:

        1. Unplug the modem and the router for <<30|||10|||number>> seconds.
        2. Plug the <<modem back in, wait two minutes, then plug in the router|||router back in, wait two minutes, then plug in the modem|||relation>>.
        3. Look for a solid white light, which means you're online.

        If it stays red, get in touch with <<your internet provider|||Nimbrel support|||entity>><<||| and quote the error code shown in the app|||invented>>.
    - query: Can I reuse my old Nimbrel One as a wired point?
      answer: |
        Yes, Nimbrel One points can join your network. The catch is that WPA3 gets turned off for <<the whole network|||that point only|||condition>> while one is connected.

        To wire it, set it up wirelessly first through **Network > Add a point**, then plug in the Ethernet cable<<||| and restart the point|||invented>>. It'll switch over automatically. You can have up to <<five|||six|||number>> points in all.
- context:
    - |
      Port forwarding

      A port forward lets devices on the internet reach one device on your home network. First give that device a fixed address under **LAN > Reservations**, or the rule may stop working when its address changes.

      1. Sign in to the Corvane gateway and open **Advanced > NAT > Port forwarding**.
      2. Click **New rule** and select the device.
      3. Enter the external port, the internal port and the protocol (TCP, UDP or both).
      4. Click **Apply**. No restart is needed.

      You can create 32 rules. Each external port can be used in only one rule. Port 7547 is reserved for management by your provider and cannot be forwarded. Manual rules take priority over rules that are created by UPnP. Port forwarding applies to IPv4 only; for IPv6, use **Firewall > Pinholes**.
    - |
      My port forward does not work

      Test from outside your network, for example with a phone on mobile data. The gateway does not support NAT loopback, so tests from inside will fail even when the rule is correct.

      Check that the service is running and that the device's own firewall allows the port.

      Look at the WAN address on the **Status** page. If it is marked "Shared", your provider uses carrier-grade NAT, and incoming connections cannot reach you. Ask the provider for a public address; some charge for this. If it is marked "Private", there is another router in front of the gateway. Put that router in bridge mode, or forward the port on both.

      We do not recommend using **DMZ host** as a workaround, because it exposes every port of the device to the internet.
  answers:
    - query: how many port forwards can i have
      answer: |
        You can create up to <<32|||64|||number>> rules, and each <<external|||internal|||polarity>> port can appear in only one of them.
    - query: Status page says my WAN address is "Shared". Is that why my game server isn't reachable?
      answer: |
        Yes. "Shared" means <<your provider uses carrier-grade NAT|||there's another router in your home in front of the gateway|||relation>>, so incoming connections can't reach you. Ask your provider for a public address, bearing in mind that <<some|||all|||overstated>> providers charge for one<<|||, typically about $5 a month|||invented>>.
    - query: steps to forward a port to my NAS
      answer: |
        1. Give the NAS a fixed address under <<**LAN > Reservations**|||**Firewall > Pinholes**|||entity>>, so the rule doesn't break if its address changes.
        2. Open **Advanced > NAT > Port forwarding** and click **New rule**.
        3. Select the NAS, then enter the external port, internal port and protocol. Port <<7547|||7574|||literal>> is reserved and can't be used.
        4. Click **Apply**. <<There's no need to restart|||Then restart the gateway|||polarity>>.

        **Testing it:** try from outside your network, such as on a phone using mobile data. Tests from inside will fail because the gateway has no NAT loopback<<||| until you enable it under **Advanced**|||invented>>.
- context:
    - |
      # Family profiles

      Group each person's devices into a profile to manage them together. In the Tessaline app, tap **Family > New profile**, enter a name and select the devices. A device can belong to only one profile.

      Free with every router:
      * **Pause** stops internet access until you tap **Resume**.
      * **Bedtime** blocks access on a schedule, with separate times for school nights and weekends.

      With Tessaline Guard ($4 a month):
      * **Daily limits** cap total time online.
      * **Content filters** block categories of websites.
      * **History** shows the sites visited in the past 14 days.

      Controls apply only while a device is on your home network, wired or wireless. They have no effect on mobile data. A paused device can still reach printers and other devices in your home.
    - |
      # A device is getting around its profile

      Many phones use a private Wi-Fi address that changes from time to time. When it changes, the router sees a new device that is not in any profile. Turn off the private address setting for your home network on that phone, or switch on **Family > Hold new devices**, which blocks unknown devices until you approve them.

      Content filters do not work when a device uses a VPN. Pause and Bedtime still do. You can block the most common VPN services by adding the **Proxies** category to the filter.

      Profiles do not apply on the guest network, so keep its password private or turn it off. If Bedtime starts at the wrong hour, check the router's time zone under **Settings > General**.
  answers:
    - query: is bedtime free
      answer: |
        Yes, **Bedtime** and <<**Pause**|||**Daily limits**|||entity>> are free with every router.
    - query: My son is somehow online at midnight even though Bedtime is on. How?
      answer: |
        There are a few possibilities:

        - **Mobile data.** The controls only work on your home network.
        - **A changing Wi-Fi address.** <<Many|||All|||overstated>> phones use a private address that changes, making them look like a new device. Turn that off on his phone, or enable **Family > Hold new devices**.
        - **The guest network.** Profiles <<don't apply there|||apply there only with Guard|||condition>>, so keep its password private or switch it off.
        - **Wrong time zone.** Check it under **Settings > General**.

        A VPN wouldn't explain it, since that defeats <<content filters|||Pause|||entity>> but not Bedtime.<<||| The app can also alert you whenever he tries to connect.|||invented>>
    - query: what do I get for paying for Guard
      answer: |
        For <<$4|||$14|||number>> a month, Tessaline Guard adds daily limits on time online, content filters for categories of websites<<|||, ad blocking|||invented>> and a history of sites visited over the past 14 days. Like the other controls, these apply <<only while a device is on your home network|||wherever the device is|||overstated>>.
- context:
    - |
      Chapter 7: Firmware

      The Ostrel GX stores two firmware images, one active and one standby. An upgrade is written to the standby slot, so traffic is not interrupted until you reboot.

      1. Download the image for your hardware revision, which is printed beside the serial number.
      2. Open **Maintenance > Firmware** and click **Upload image**.
      3. When the signature has been verified, click **Activate and reboot**, or **Activate later** to set a time.

      The reboot takes about 90 seconds. Devices powered by PoE lose power during it, unless **Persistent PoE** is enabled. If the new image fails to start three times, the switch returns to the previous one automatically.

      NOTE: Switches running a version earlier than 4.2 must be upgraded to 4.2 before installing 5.x. Only accounts with the Operator or Administrator role may upgrade.
    - |
      Chapter 8: Saving the configuration

      Changes that you make in the web interface take effect immediately, but they are held in the running configuration and are lost at the next reboot. To keep them, click the disk icon at the top right, or enter `config commit` at the command line. The icon flashes while there are unsaved changes.

      When you are working remotely, enable **Safe apply** before changing VLAN or management settings. If you do not click **Keep changes** within 180 seconds, the switch reverts them, so a mistake cannot lock you out for long.

      The switch keeps the last eight saved configurations under **Maintenance > Snapshots**. A configuration saved under 5.x cannot be loaded by 4.x firmware. Accounts with the Monitor role can view settings but cannot change or download them.
  answers:
    - query: my VLAN changes disappeared after a power cut
      answer: |
        They probably hadn't been saved, as changes stay in the running configuration and are lost on reboot. After redoing them, click the disk icon at the top right or enter <<`config commit`|||`write memory`|||literal>>.
    - query: I have to change the management VLAN from home. How do I avoid locking myself out?
      answer: |
        Enable **Safe apply** <<before|||after|||relation>> you make the change. Unless you click **Keep changes** within <<three minutes|||90 seconds|||number>>, the switch reverts it<<||| and emails you a report|||invented>>.

        Once it's working, save with the disk icon so that it survives the next reboot.
    - query: We're on 4.0 and want 5.1. We have PoE cameras on this switch. What's the plan?
      answer: |
        You'll need two upgrades, because anything earlier than 4.2 must go to <<4.2|||4.5|||number>> before 5.x.

        **First**, enable **Persistent PoE** so the cameras keep power, and save your configuration.

        **Then, for each upgrade** (with the <<Operator|||Monitor|||entity>> or Administrator role):
        1. Download the image for your hardware revision.
        2. In **Maintenance > Firmware**, click **Upload image**. It goes to the <<standby|||active|||relation>> slot.
        3. After the signature check, click **Activate and reboot**, or **Activate later** to schedule it.

        Each reboot takes about 90 seconds. If a new image fails to start <<three|||eight|||number>> times, the switch falls back to the previous one by itself.
- context:
    - |
      ## Guest Wi-Fi with a sign-in page

      In the Aerolith controller, go to **Networks > Add network** and set the type to **Guest**. Guests are isolated from your internal networks and from each other. To let them use a printer or a display, add its address under **Allowed destinations**.

      Choose how guests sign in:

      | Method | How it works | Licence |
      |---|---|---|
      | Click-through | Accept your terms | Essentials |
      | Voucher | Enter a printed code | Essentials |
      | Sponsor | An employee approves by email | Advanced |
      | SMS | Enter a code sent by text | Advanced |

      Sessions last 8 hours by default. You can set a speed limit for each guest. If the controller is unreachable, guests who have already signed in stay connected, but new guests cannot sign in.
    - |
      ## Create vouchers

      1. Open **Guests > Vouchers** and click **Create batch**.
      2. Enter how many you need (up to 300 per batch).
      3. Set the duration and the number of devices per voucher.
      4. Click **Create**, then **Print**.

      The duration starts when a voucher is first used, not when it is created. Unused vouchers expire after one year. Click **Revoke** to cancel a voucher; any devices that are using it are disconnected within a minute.

      Give reception staff the **Front Desk** role, which can create, print and revoke vouchers but cannot see or change network settings.

      Devices without a browser, such as game consoles, cannot display the sign-in page. An administrator can admit them by adding their MAC address under **Guests > Bypass list**. Entries on that list do not expire.
  answers:
    - query: If I print 24-hour vouchers today will they still work next month?
      answer: |
        Yes. The 24 hours start when a voucher is first used, and unused ones last for <<a year|||300 days|||number>>.
    - query: hotel guest can't get her games console online
      answer: |
        Devices without a browser can't show the sign-in page. <<An administrator|||Anyone with the Front Desk role|||entity>> can let it on by adding its <<MAC address|||serial number|||entity>> under **Guests > Bypass list**. Entries there <<don't expire|||expire after 8 hours|||polarity>>, so you may want to remove it after she leaves.
    - query: We have the Essentials licence. What are our options for visitor wifi and is it safe?
      answer: |
        Essentials gives you two sign-in methods:

        - **Click-through**, where visitors accept your terms<<||| and enter an email address|||invented>>
        - **Voucher**, where they type in a printed code

        Sponsor and SMS sign-in need the Advanced licence.

        As for safety, guests are isolated from your internal networks <<and from one another|||but not from one another|||polarity>>. If they need a printer, add its address under <<**Allowed destinations**|||**Bypass list**|||entity>>. Sessions last 8 hours by default, and you can set a speed limit<<||| and a data cap|||invented>> per guest.

        To get started, go to **Networks > Add network** and choose the **Guest** type.
- context:
    - |
      Using mobile backup (Brindle Hub 5)

      The hub can switch to a mobile network when your broadband fails. Switch the hub off, insert a nano-SIM in the slot under the rubber flap, and switch it on again. Then open **Internet > Mobile backup**, enter the SIM PIN if there is one, and tick **Enable failover**. The APN is usually detected automatically.

      The hub tests the broadband line every 10 seconds and switches after three failed tests in a row. It switches back once broadband has been stable for 5 minutes. The front light is purple while mobile data is in use. Calls and downloads that are in progress may drop at each switch.

      Port forwarding and the VPN server are unavailable on mobile backup. Click **Test failover** to try it without unplugging anything.
    - |
      Controlling mobile data use

      Under **Mobile backup > Allowance**, enter your monthly data allowance and the day on which it renews. The hub sends an app notification at 80%. At 100% it disconnects mobile data, unless you have selected **Warn only**. The hub's count is an estimate and may differ from your carrier's.

      To make the allowance last, switch on **Essential devices only** and choose up to 8 devices, such as a work laptop or a card terminal. Other devices stay on Wi-Fi but have no internet access until broadband returns. The guest network is always turned off during failover, and firmware updates are postponed.

      Even on standby, the hub uses about 30 MB a month to check that the mobile connection works. Roaming is off by default.
  answers:
    - query: why is my hub purple
      answer: |
        A purple light means the hub is <<using mobile data|||installing a firmware update|||entity>>. It'll switch back once your broadband has been stable for <<5|||10|||number>> minutes.
    - query: I only have a 5 GB SIM. How do I stop the TV from eating it all during an outage?
      answer: |
        Switch on **Essential devices only** and pick up to <<8|||3|||number>> devices, leaving the TV out. It'll <<stay on Wi-Fi but have no internet|||be limited to standard-definition video|||invented>> until broadband is back.

        Also enter your 5 GB and its renewal day under **Mobile backup > Allowance**. You'll get an app notification at 80%, which is 4 GB, and mobile data cuts off at 100% <<unless|||if|||condition>> you've selected **Warn only**.
    - query: how to set up the sim failover
      answer: |
        1. Turn the hub off and insert a <<nano|||micro|||entity>>-SIM in the slot under the rubber flap.
        2. Power it up and open **Internet > Mobile backup**.
        3. Enter the SIM PIN, if it has one.
        4. Tick **Enable failover**. The APN is <<usually|||always|||overstated>> picked up automatically.
        5. Click **Test failover** to check it works.

        From then on, the hub checks your broadband every 10 seconds and switches over after three consecutive failures. While it's on mobile backup, you won't have port forwarding, the VPN server<<|||, parental controls|||invented>> or the guest network.
- context:
    - |
      ### Replace a failed drive

      When a drive fails, the Cairnbox beeps, the light on that bay turns red, and the storage pool is shown as Degraded. Your files remain available. Press **Mute** on the front panel to silence the alarm. We strongly recommend backing up before you continue.

      1. Pull out the tray of the failed drive. On the C4 and C8 you can do this with the unit running; the C2 must be shut down first.
      2. Fit a drive at least as large as the smallest drive in the pool.
      3. Open **Storage > Pools** and click **Repair**.
      4. Select the new drive and click **Start**. Everything on it will be erased.

      Repair takes about 2 hours per terabyte of drive capacity. You can use the unit meanwhile, but it will be slower.
    - |
      ### Snapshots and the recycle folder

      A snapshot records the state of a shared folder at one moment. Schedule them under **Protection > Snapshots**, as often as every 15 minutes. Each folder can keep 256 snapshots, after which the oldest unlocked one is removed. Snapshots are stored in the same pool as your data, so they do not protect against the loss of the pool and are not a backup.

      To recover one file, select a snapshot, click **Browse** and then **Copy to**. To return the whole folder to that moment, click **Revert**, which discards all later changes. Only administrators can revert.

      Files that are deleted over the network go to the `_recycle` folder for 20 days, if it is enabled for that share. Files that are overwritten do not.
  answers:
    - query: can I hot swap on a C2
      answer: |
        No, the C2 has to be shut down first. Swapping a drive with the unit running works on the C4<<|||, C6|||invented>> and C8.
    - query: I saved over a spreadsheet by mistake. Is it in the recycle folder?
      answer: |
        No, overwritten files don't go to <<`_recycle`|||`#trash`|||literal>>, but a snapshot may have the earlier version if you've scheduled them. Under **Protection > Snapshots**, select one from before the mistake and click **Browse**, then <<**Copy to**|||**Repair**|||entity>>.

        Avoid **Revert** for this, as it rolls back <<the whole folder|||the whole pool|||entity>> and discards all later changes.
    - query: C4 is beeping, bay 3 is red. All drives are 4 TB. Help!
      answer: |
        The drive in bay 3 has failed, but your files are still available. Press **Mute** on the front panel to stop the beeping. Backing up before you go further is <<strongly recommended|||required to unlock the repair|||overstated>>.

        1. Pull out the bay 3 tray. Your C4 can stay on.
        2. Fit a new drive of at least 4 TB<<||| from the same manufacturer|||invented>>.
        3. Go to **Storage > Pools** and click **Repair**.
        4. Select the new drive and click **Start**. This erases <<the new drive|||the pool|||entity>>.

        For a 4 TB drive, expect about <<8|||2|||number>> hours. You <<can|||can't|||polarity>> use the unit during the repair.
- context:
    - |
      ## Set up the VPN server

      The VPN server on your Fenwright router lets you reach your home network while you are away. It needs a public IP address, and is not available in access point mode.

      1. Go to **Services > VPN server** and switch it on. It listens on UDP port 51900.
      2. Click **Add device** and enter a name.
      3. Choose **Home network only** or **All traffic**.
      4. Scan the QR code with the Fenwright Connect app, or click **Download profile** for a computer.

      With **Home network only**, ordinary browsing does not pass through the router. With **All traffic**, everything does, and your speed is limited by your home upload speed. Create a separate profile for each device, up to 12. Two devices cannot use one profile at the same time.
    - |
      ## Dynamic DNS

      Most home connections have an IP address that changes occasionally. Dynamic DNS gives your router a fixed name that follows the address. Open **Services > Dynamic DNS**, choose a name and click **Register**. Your name will end in `.home.fenwright.example`. The service is free but requires a Fenwright account.

      The router reports a new address within 5 minutes. Names are released if the router has been offline for 90 days.

      Set up dynamic DNS before you create VPN profiles. Profiles that were created earlier contain the numeric address, and stop working when it changes; download them again to fix this.

      If you lose a phone or a laptop, click **Remove** beside its profile on the VPN server page. Other profiles are not affected. A factory reset removes all profiles.
  answers:
    - query: which port does the vpn use
      answer: |
        The VPN server listens on <<UDP|||TCP|||entity>> port <<51900|||51820|||literal>>.
    - query: VPN worked for weeks and suddenly stopped. I never set up dynamic DNS.
      answer: |
        Your home IP address has probably changed. Profiles created without dynamic DNS contain the numeric address, so they break when that happens.

        1. Open **Services > Dynamic DNS**, pick a name and click **Register**. It's <<free|||free for the first 90 days|||condition>>, but you need a Fenwright account.
        2. <<Download your VPN profiles again|||Leave your VPN profiles as they are, since they update themselves|||polarity>>.

        After that, the router will report any new address within <<5|||12|||number>> minutes<<||| and notify you in the app|||invented>>.
    - query: Home network only or All traffic? I just want my files when travelling.
      answer: |
        **Home network only** is enough for that. It lets you reach your home network while ordinary browsing bypasses the router. **All traffic** sends everything through it, which caps your speed at your home <<upload|||download|||polarity>> speed<<||| and drains your battery faster|||invented>>.

        If you're bringing more than one device, make a profile for each. You can have up to <<12|||5|||number>>.
- context:
    - |
      Scan to email (administrator setup)

      Before staff can scan to email, the Inkhaven M340 needs an outgoing mail server. Type the printer's IP address into a browser and sign in as admin. The initial password is the last eight characters of the serial number.

      1. Select **Scan > Email server**.
      2. Enter the server name and port. Use 587 for STARTTLS or 465 for SSL.
      3. Enter the username and password of the sending mailbox. If it uses two-step verification, enter an app password.
      4. Select **Test**, then **Store**.

      Scans larger than the **Maximum size** setting (default 10 MB) are split into several messages. The address book holds 400 entries. To stop people from sending scans outside the company, list your domains under **Permitted domains**. The printer does not keep a copy of sent scans.
    - |
      Held printing

      A held job waits in the printer until its owner releases it. In the print dialog, choose **Job type > Held**, and enter a four-digit PIN. At the printer, touch **Held jobs**, select your name, enter the PIN and touch **Print**.

      Jobs are deleted after printing, or after 12 hours if they are not collected. An administrator can change this period to anything from 1 to 72 hours. Held jobs are stored in memory and are lost if the printer is switched off, unless the optional storage drive is fitted. Sleep mode does not affect them.

      A forgotten PIN cannot be retrieved; send the job again. Administrators can delete other people's held jobs but cannot print them. Held printing needs the Inkhaven driver and is not available from phones.
  answers:
    - query: default admin password M340
      answer: |
        It's the <<last eight|||first eight|||entity>> characters of the printer's serial number<<|||, typed in capitals|||invented>>.
    - query: I sent a held job last night and it's not there this morning
      answer: |
        It has probably expired. Uncollected jobs are deleted after <<12|||10|||number>> hours unless an administrator has changed that period. They're also lost if the printer is <<switched off|||put to sleep|||entity>> and doesn't have the optional storage drive.

        You'll need to send it again. If this happens a lot, an administrator can raise the period to as much as 72 hours<<||| for individual users|||invented>>.
    - query: How do I set up scan to email? Our mailbox has 2FA and we use STARTTLS.
      answer: |
        Enter the printer's IP address in a browser and sign in as admin, then:

        1. Go to **Scan > Email server**.
        2. Enter your server name and port <<**587**|||**465**|||number>>.
        3. Enter the mailbox's username. Because it has two-step verification, use <<an app password|||the current verification code|||entity>> in the password field.
        4. Select **Test**, followed by **Store**.

        Scans over the **Maximum size** setting, 10 MB by default, are <<split across several messages|||compressed to fit|||invented>>. If you want to keep scans inside the company, you can list your domains under **Permitted domains**.
- context:
    - |
      # Access codes

      The Doorfinch keypad lock stores up to 60 codes of 4 to 8 digits. Owners and Managers can create them in the app under **People > Add**. Residents can change only their own code.

      - **Permanent** codes work at all times.
      - **Recurring** codes work on chosen days and hours, for example for a cleaner.
      - **Temporary** codes work between two dates.
      - **One-time** codes expire after one use, or after 6 hours if unused.

      To add or remove a code while you are away from home, you need the Doorfinch Bridge. Without it, changes are sent to the lock the next time your phone is within Bluetooth range. Saved codes work even when the internet is down. After five wrong entries, the keypad is disabled for 3 minutes, though the app and the key still work.
    - |
      # Batteries

      The lock takes four AA alkaline batteries, which last about nine months in normal use. Do not use rechargeable batteries, as they make the level reading unreliable. When the level falls below 20%, the app warns you and the keypad flashes red after each unlock.

      To replace them, slide the inside cover upward, change all four and refit the cover. Codes and schedules are kept. Open the app near the lock afterwards to reset its clock, or Recurring and Temporary codes may not work.

      If the batteries run out while you are outside, hold a 9-volt battery against the two contacts under the keypad and enter your code, or use the backup key. The lock stays in its current position when power is lost; it does not unlock by itself.
  answers:
    - query: locked out, keypad is dead, no key with me
      answer: |
        Hold a <<9-volt|||12-volt|||number>> battery against the two contacts <<under|||above|||polarity>> the keypad and enter your code.
    - query: Changed the batteries and now my cleaner's Tuesday code doesn't work. Was it erased?
      answer: |
        No, codes and schedules are kept when you change the batteries. The lock's clock probably needs resetting, which can affect Recurring and <<Temporary|||Permanent|||entity>> codes. Just open the app near the lock<<||| and hold the keypad's 0 key for three seconds|||invented>> to reset it.
    - query: I'm abroad and a friend needs to get in this weekend. Can I make her a code from here?
      answer: |
        Only if you have the **Doorfinch Bridge**. Without it, a new code won't reach the lock until <<your|||her|||relation>> phone is within Bluetooth range.

        If you have the Bridge and you're an Owner or <<Manager|||Resident|||entity>>:

        1. Open **People > Add** in the app.
        2. Choose a **Temporary** code and set the weekend's dates.
        3. Pick a code of 4 to <<8|||6|||number>> digits.

        Once it's saved on the lock, it works <<even if the internet goes down|||as long as the internet stays up|||condition>>. Let her know that five wrong entries disable the keypad for 3 minutes<<||| and sound an alarm|||invented>>.
- context:
    - |
      ## Recording modes

      Set a mode for each camera under **Cameras > Recording** on your Watchmere recorder.

      **Continuous** records all the time. **Motion** records only when movement is detected, and includes the 5 seconds before it. **Hybrid** records all the time at low quality and switches to full quality during movement.

      | Mode | Days stored (4 cameras, 2 TB) |
      |---|---|
      | Continuous | about 11 |
      | Hybrid | about 26 |
      | Motion | about 55 |

      When the disk is full, the oldest footage is overwritten. To protect a clip, select it on the timeline and click **Lock**. Locked clips can take up at most 10% of the disk. Audio is off by default. Recording continues without an internet connection, but remote viewing and push alerts do not.
    - |
      ## Export footage

      Users with the Supervisor or Admin role can export. Viewers can only watch.

      1. Open **Playback** and choose the camera.
      2. Drag the handles to mark up to 2 hours.
      3. Click **Export** and choose **MP4** or **Evidence package**.
      4. Save to your computer, or to a USB drive formatted as exFAT.

      An evidence package includes a digital signature and a player, so that the recipient can confirm the video has not been altered. MP4 files play anywhere but are not signed. Both show the date and time on the picture.

      Areas that are covered by a privacy mask are never recorded and cannot be revealed in an export, even by an Admin. Every export is logged with the user's name under **System > Activity**.
  answers:
    - query: does it keep recording if the internet's down
      answer: |
        Yes, recording continues. You just lose remote viewing and push alerts<<|||, which are delivered once you're back online|||invented>>.
    - query: I need three weeks of 24/7 footage with 4 cameras and 2 TB. Possible?
      answer: |
        Yes, with **Hybrid** mode, which stores about <<26|||55|||number>> days on that setup. It records constantly at <<low quality and switches to full quality|||full quality and switches to low quality|||relation>> when there's movement. **Continuous** would only give you about 11 days.

        You can set the mode for each camera under <<**Cameras > Recording**|||**System > Activity**|||entity>>.
    - query: Police asked for video of last night's break-in. What's the best way?
      answer: |
        I'm sorry about the break-in. First, select the clip on the timeline and click **Lock** so it isn't overwritten. Then have a <<Supervisor|||Viewer|||entity>> or Admin export it:

        1. In **Playback**, choose the camera.
        2. Mark the period with the handles, up to <<2|||5|||number>> hours.
        3. Click **Export** and choose **Evidence package**. It comes with a digital signature and a player, so the police can confirm it hasn't been altered<<|||, and it's accepted by all courts|||invented>>.
        4. Save it to your computer or an <<exFAT|||NTFS|||literal>> USB drive.

        Anything behind a privacy mask was never recorded and <<can't be revealed|||can be revealed only by an Admin|||condition>>.
