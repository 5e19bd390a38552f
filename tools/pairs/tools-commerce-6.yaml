# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      {
        "scene": "Goodnight",
        "ranAt": "2025-04-17T22:45:09",
        "succeeded": 4,
        "failed": 2,
        "results": [
          {"device": "Front door lock", "command": "lock", "ok": true, "state": "locked", "batteryPercent": 82},
          {"device": "Back door lock", "command": "lock", "ok": false, "state": "unlocked", "error": "BOLT_JAMMED", "batteryPercent": 64},
          {"device": "Garage door", "command": "close", "ok": true, "state": "closed"},
          {"device": "Downstairs lights", "command": "off", "ok": true, "count": 7},
          {"device": "Porch light", "command": "dim to 20%", "ok": false, "error": "DEVICE_OFFLINE", "lastSeen": "2025-04-15T18:02:00"},
          {"device": "Thermostat", "command": "set 65F", "ok": true, "previousSetpointF": 70, "currentTempF": 69}
        ],
        "alarm": {"partOfScene": false, "state": "disarmed"}
      }
  answers:
    - query: goodnight
      answer: |
        Goodnight! Before you turn in, please check the <<back|||front|||entity>> door: its bolt jammed, so it's still unlocked. I also couldn't dim the porch light, which is offline.

        Everything else worked. The garage is closed, <<seven|||four|||number>> downstairs lights are off, and the thermostat is set to 65°F<<||| until 6 am|||invented>>.
    - query: Is the house secure?
      answer: |
        Not completely.

        **Needs attention**
        - The back door is unlocked because <<the bolt jammed|||its battery is flat|||entity>>.
        - The alarm is <<disarmed|||armed|||polarity>>. It isn't part of your Goodnight scene.

        **All good**
        - The front door is locked.
        - The garage door is closed<<|||, and so are all the windows|||invented>>.
    - query: what's wrong with the porch light
      answer: |
        It's offline, and was last seen on April <<15|||17|||number>> at about 6 pm<<|||, just before a brief power cut|||invented>>. I can't tell from here why it dropped off.
- context:
    - |
      {"location":"Duluth, MN","units":"imperial","issued":"2025-01-24T06:00:00-06:00","current":{"temp":9,"feels_like":-6,"sky":"overcast","wind_mph":14,"wind_from":"NW"},"daily":[{"day":"Friday","high":15,"low":2,"precip_chance":20,"snow_in":[0,0],"gust_mph":22,"summary":"Cloudy"},{"day":"Saturday","high":24,"low":17,"precip_chance":90,"snow_in":[5,8],"gust_mph":40,"summary":"Heavy snow from midday"},{"day":"Sunday","high":11,"low":-12,"precip_chance":30,"snow_in":[0,1],"gust_mph":28,"summary":"Morning flurries, then clearing"}],"alerts":[{"event":"Winter Storm Watch","starts":"Saturday 12:00","ends":"Sunday 06:00","text":"Travel could become very difficult. Blowing snow may reduce visibility near the lake. Consider delaying travel."}]}
  answers:
    - query: weekend forecast
      answer: |
        It's looking snowy in Duluth, with a Winter Storm <<Watch|||Warning|||entity>> from noon Saturday to 6 am Sunday.

        **Saturday:** Heavy snow from midday, with <<5 to 8|||8 to 12|||number>> inches expected and gusts up to 40 mph. High of 24°F, low of 17°F.

        **Sunday:** Some morning flurries, then clearing. It'll be much <<colder|||milder|||polarity>>, with a high of 11°F and a low of −12°F.

        Blowing snow <<may|||will|||overstated>> cut visibility near the lake<<|||, and power outages are possible|||invented>>. Stay warm!
    - query: I need to drive out of town, either Friday or Saturday afternoon. Which is better?
      answer: |
        Friday, by a long way. It should be cloudy with only a <<20%|||30%|||number>> chance of precipitation, whereas Saturday has a 90% chance and heavy snow arriving around midday. The storm watch says travel could become very difficult and <<suggests considering a delay|||orders drivers to stay off the roads|||overstated>>.
    - query: how cold is it right now
      answer: |
        It's <<9°F, but feels like −6°F|||−6°F, but feels like 9°F|||relation>>, with overcast skies and a 14 mph wind from the northwest.
- context:
    - |
      thermostat: Hallway
      mode: heat
      target_c: 21.0
      indoor_c: 18.5
      humidity_percent: 47
      boiler_firing: true
      minutes_to_target_estimate: 40
      hold: temporary, until 22:00
      schedule:
        - 06:30 -> 20.0
        - 08:30 -> 16.0
        - 17:30 -> 19.5
        - 22:00 -> 15.0
      room_sensors:
        nursery: 17.2
        living_room: 19.1
        loft: no reading (battery empty)
      runtime_hours:
        this_week: 31
        last_week: 24
      mean_outdoor_c:
        this_week: 2
        last_week: 7
      away_mode: off
      frost_protection_c: 7
      hot_water: not controlled by this device
  answers:
    - query: turn the heating up to 21
      answer: |
        It's set to 21°C and the boiler is running. It's <<18.5°C|||19.5°C|||number>> inside now, so it should take about 40 minutes to get there. That setting holds <<until 10 pm|||until you change it|||condition>>.
    - query: Is the baby's room warm enough? What about the other rooms?
      answer: |
        Here are the latest readings:

        - **Nursery:** <<17.2°C|||19.1°C|||number>>
        - **Hallway:** 18.5°C
        - **Living room:** 19.1°C
        - **Loft:** no reading, as the sensor's <<battery is empty|||signal is too weak|||entity>>

        The heating is on and working towards 21°C<<|||, with the nursery set as the priority room|||invented>>. Note that the schedule drops to 15°C at 10 pm, so you may want to adjust that. I don't have guidance on the right temperature for a baby, but your health visitor can advise.
    - query: Has the heating been on more than usual?
      answer: |
        It's run for seven hours more than last week: 31 hours against 24. It has also been <<colder|||milder|||polarity>> outside, averaging 2°C this week.<<||| The extra hours have cost you roughly £9.|||invented>>
- context:
    - |
      {
        "range": "2025-08-14T00:00/2025-08-14T17:00",
        "cameras": [
          {"name": "Doorbell", "online": true, "battery": 38},
          {"name": "Driveway", "online": true, "battery": 91},
          {"name": "Backyard", "online": false, "offline_since": "2025-08-13T21:10"}
        ],
        "events": [
          {"time": "02:37", "camera": "Driveway", "label": "animal", "clip_seconds": 12},
          {"time": "10:52", "camera": "Doorbell", "label": "package_delivered", "rang": false, "clip_seconds": 25},
          {"time": "13:15", "camera": "Doorbell", "label": "person", "face": null, "rang": true, "answered": false, "clip_seconds": 41},
          {"time": "15:34", "camera": "Doorbell", "label": "package_picked_up", "face": "Theo", "rang": false, "clip_seconds": 18}
        ],
        "plan": {"name": "Basic", "clip_retention_days": 7, "downloads_allowed": true, "continuous_recording": false}
      }
  answers:
    - query: What happened at home today?
      answer: |
        Your cameras picked up four events:

        1. **2:37 am:** <<an animal|||a person|||entity>> on the driveway.
        2. **10:52 am:** a package was delivered<<||| and tucked behind the planter|||invented>>.
        3. **1:15 pm:** someone the camera didn't recognize rang the bell, and <<nobody|||Theo|||entity>> answered.
        4. **3:34 pm:** Theo picked up the package.

        Heads-up: the backyard camera has been offline since <<9:10|||10:52|||number>> last night, so I can't tell you about anything back there.
    - query: There's no package on the step. Was it stolen?
      answer: |
        It doesn't look like it. The <<doorbell|||driveway|||entity>> camera recognized Theo picking it up at 3:34 pm<<||| and carrying it into the kitchen|||invented>>, so I'd check with Theo.
    - query: How long do I have to save the clip of that stranger?
      answer: |
        Clips are kept for <<seven|||30|||number>> days on your Basic plan, and you <<can|||can't|||polarity>> download them. The one you want is the 41-second doorbell clip from 1:15 pm on August 14.
- context:
    - |
      {"robot":"Dusty","lastRun":{"startedAt":"2025-03-08T10:00","endedAt":"2025-03-08T10:47","result":"stopped_with_error","error":{"code":"E14","meaning":"main brush tangled","location":"Guest bedroom"},"areaSqFt":410,"rooms":[{"name":"Kitchen","state":"done","mopped":true},{"name":"Living room","state":"done","mopped":false},{"name":"Guest bedroom","state":"partial","percent":35},{"name":"Office","state":"not_started"}]},"docked":false,"batteryPercent":44,"binFull":false,"consumables":{"filterPercentLeft":8,"mainBrushPercentLeft":61,"sideBrushPercentLeft":73},"nextScheduledRun":"2025-03-10T10:00"}
    - |
      Error E14. Switch the robot off and turn it over. Press the two orange tabs to lift the brush cover. Pull out the brush and cut away hair or thread. Refit the brush and cover, switch on, then press Start to resume where it stopped. Do not rinse the main brush. We recommend replacing the filter when it falls below 10%.
  answers:
    - query: did the vacuum finish
      answer: |
        No, Dusty stopped about a third of the way through the <<guest bedroom|||living room|||entity>> with a tangled main brush, and never got to the office. <<The kitchen was mopped, but the living room wasn't|||The living room was mopped, but the kitchen wasn't|||relation>>.
    - query: How do I fix E14?
      answer: |
        E14 means the <<main|||side|||entity>> brush is tangled. You'll find Dusty in the guest bedroom<<|||, under the bed|||invented>>.

        1. Switch it off and flip it over.
        2. Press the two <<orange|||blue|||entity>> tabs and lift the brush cover.
        3. Take out the brush and snip away any hair or thread. <<Don't rinse it|||Then rinse it|||polarity>>.
        4. Put the brush and cover back, and switch it on.
        5. Press **<<Start|||Dock|||literal>>**, and it'll carry on from where it left off.
    - query: Do I need to order any parts?
      answer: |
        A new filter would be a good idea. Yours has 8% left, and replacing it is <<recommended|||required|||overstated>> below 10%. The brushes have plenty of life in them, at 61% for the main one and 73% for the side one.<<||| Filters come in packs of three.|||invented>>
- context:
    - |
      {
        "charger": "Garage wallbox",
        "plugged_in": true,
        "charging": false,
        "reason": "waiting_for_schedule",
        "vehicle": {"battery_percent": 32, "range_km": 141, "target_percent": 80, "range_at_target_km": 352},
        "schedule": {"starts": "00:30", "estimated_finish": "05:25", "energy_needed_kwh": 36},
        "tariff": {"off_peak": {"hours": "00:30-05:30", "eur_per_kwh": 0.10}, "peak": {"eur_per_kwh": 0.35}},
        "boost": {"available": true, "starts_immediately": true, "applies_to": "this session only"},
        "month_to_date": {"sessions": 9, "kwh": 248, "cost_eur": 31.30, "off_peak_kwh": 222},
        "cable_locked": true,
        "faults": []
      }
  answers:
    - query: I plugged in but the car isn't charging. Is it broken?
      answer: |
        No, the charger reports no faults. It's just waiting for its schedule, which starts at 00:30 when the <<off-peak|||peak|||polarity>> rate begins. The battery should go from 32% to <<80%|||100%|||number>> by about 05:25, giving you 352 km of range.<<||| You'll get a notification when it's done.|||invented>>
    - query: What would it cost to charge right now instead of overnight?
      answer: |
        For the 36 kWh you need:

        | When | Rate | Cost |
        |---|---|---|
        | At the peak rate | €0.35/kWh | €12.60 |
        | Overnight, off-peak | €0.10/kWh | €3.60 |

        So doing the whole charge at peak costs <<€9|||€12|||number>> more. If you need the car sooner, Boost starts charging straight away<<||| at double the speed|||invented>> and applies to <<this session only|||every session until you turn it off|||condition>>. You have 141 km of range as things stand.
    - query: spend so far this month?
      answer: |
        You've spent €31.30 on <<248|||222|||number>> kWh across nine sessions, <<most|||all|||overstated>> of it charged off-peak.
- context:
    - |
      air_quality(city="Sacramento", date="2025-09-09")
      aqi_now: 158
      category: Unhealthy
      main_pollutant: PM2.5
      source_note: smoke from the Bracken Ridge fire
      hourly_aqi:
        09:00: 158
        12:00: 171
        15:00: 139
        18:00: 96
        21:00: 74
      tomorrow: 62 (Moderate), low confidence
      temperature_high_f: 94
      uv_index: 7 (high)
      pollen:
        tree: low
        grass: low
        ragweed: high
      mold: no data
    - |
      AQI 151-200: Everyone should cut back on long or intense outdoor activity. Children, older adults and people with heart or lung disease should avoid it. Keep windows closed and run an air purifier if you have one. A well-fitted N95 mask reduces exposure to smoke; cloth masks offer little protection. AQI 51-100 is Moderate and acceptable for most people.
  answers:
    - query: When's the best time for a run today?
      answer: |
        This evening. The AQI is an unhealthy 158 now and is forecast to peak at 171 around <<noon|||3 pm|||number>>, then fall to 96 by 6 pm and 74 by 9 pm<<||| as a breeze picks up|||invented>>. Those evening levels count as moderate, which is acceptable for <<most people|||everyone|||overstated>>.
    - query: My daughter has asthma. Why is it so hazy and what should we do?
      answer: |
        The haze is smoke from the Bracken Ridge fire<<|||, about 40 miles to the north|||invented>>, and the air is currently rated **Unhealthy**, mainly due to <<fine particles (PM2.5)|||ozone|||entity>>.

        At this level, the advice is:

        - Children and people with lung conditions should avoid long or intense activity outdoors.
        - Keep your windows closed, and run an air purifier if you have one.
        - If you go out, <<a well-fitted N95 cuts exposure, while a cloth mask does little|||a well-fitted cloth mask cuts exposure, while an N95 does little|||relation>>.

        Tomorrow <<may|||is certain to|||overstated>> be better, with a forecast AQI of 62. If she has any trouble breathing, please get medical advice right away.
    - query: pollen and mold?
      answer: |
        <<Ragweed is high, while tree and grass|||Grass is high, while tree and ragweed|||relation>> pollen are low. <<I don't have any data on mold|||Mold is low as well|||invented>>.
- context:
    - |
      {"controller":"Garden","rainSkip":{"enabled":true,"thresholdMm":5,"triggered":true,"forecastMm":12,"resumesOn":"2025-06-06"},"zones":[{"id":1,"name":"Front lawn","soilMoisturePct":41,"lastWatered":"2025-06-02","minutes":20,"today":"skipped"},{"id":2,"name":"Vegetable beds","soilMoisturePct":33,"lastWatered":"2025-06-03","minutes":15,"today":"skipped"},{"id":3,"name":"Greenhouse","soilMoisturePct":52,"lastWatered":"2025-06-04","minutes":10,"today":"completed","ignoresRainSkip":true},{"id":4,"name":"Hedge drip line","soilMoisturePct":null,"lastWatered":"2025-05-29","minutes":30,"today":"disabled","alert":{"type":"high_flow","expectedLitresPerMin":4,"measuredLitresPerMin":11,"likelyCause":"leak or broken emitter","autoShutoff":true,"needsManualReset":true}}],"today":"2025-06-04","litresThisMonth":960}
  answers:
    - query: Why didn't the sprinklers come on this morning?
      answer: |
        Rain skip kicked in, because <<12 mm of rain is forecast and your threshold is 5 mm|||5 mm of rain is forecast and your threshold is 12 mm|||relation>>. That paused the front lawn and vegetable beds, with watering due to resume on June 6. The greenhouse ignores rain skip, so it got its <<10|||15|||number>> minutes as usual.

        Separately, the hedge drip line has been shut off over a high-flow alert<<|||, which I emailed you about|||invented>>.
    - query: What's the alert on zone 4?
      answer: |
        Your hedge drip line was using 11 litres a minute instead of the expected 4, so it shut off automatically. That <<probably|||definitely|||overstated>> means a leak or a broken emitter<<||| near the valve|||invented>>. It <<needs a manual reset|||will reset by itself|||polarity>>, and it hasn't been watered since May 29, so it's worth a look soon.
    - query: which bit of the garden is driest
      answer: |
        Of the zones with a reading, it's the <<vegetable beds|||front lawn|||entity>>, at 33% soil moisture. There's no reading for the hedge.
- context:
    - |
      {
        "spot": "Pellow Sands",
        "date": "2025-07-26",
        "air_c": {"max": 23, "min": 15},
        "sea_c": 17,
        "sky": "sunny morning, cloud building after 14:00",
        "shower_probability": {"morning": 0.05, "afternoon": 0.4},
        "uv_max": 7,
        "wind": {"kph": 18, "direction": "offshore"},
        "waves_m": 0.8,
        "tides": [
          {"type": "high", "time": "06:52", "height_m": 6.4},
          {"type": "low", "time": "13:08", "height_m": 0.9},
          {"type": "high", "time": "19:14", "height_m": 6.7}
        ],
        "lifeguards": {"on_duty": "10:00-18:00", "area": "between the red and yellow flags"},
        "notices": ["Do not use inflatables in offshore wind.", "Gull Cove is cut off from 2 hours before high tide.", "Dogs are banned 10:00-18:00, except north of the slipway."],
        "sunset": "21:12"
      }
  answers:
    - query: Good day for the beach with the kids on the 26th?
      answer: |
        Yes, especially in the morning! ☀️

        - **Weather:** sunny early on, with a high of 23°C. Cloud builds after 2 pm, and there's a <<40%|||4%|||number>> chance of afternoon showers.
        - **Sea:** 17°C, with waves of about 0.8 m<<||| and excellent water quality|||invented>>.
        - **Lifeguards:** on duty from 10 am to 6 pm, between the <<red and yellow|||black and white|||entity>> flags.

        Leave the inflatables at home, as the wind is <<offshore|||onshore|||polarity>>. The UV index peaks at 7, so pack sunscreen.
    - query: We want to walk to Gull Cove after lunch. When do we need to be out?
      answer: |
        Be out well before <<5:14 pm|||7:14 pm|||number>>, since the cove gets cut off two hours ahead of the evening high tide. Low tide is at 1:08 pm, so just after lunch is a good time to go.<<||| The walk takes about 20 minutes each way.|||invented>>
    - query: dogs allowed?
      answer: |
        Between 10 am and 6 pm, only <<north|||south|||entity>> of the slipway<<|||, and they must be on a lead|||invented>>. The ban doesn't apply outside those hours.
- context:
    - |
      appliances.list
      washer:
        state: running
        program: Cottons 40
        phase: rinse
        minutes_left: 28
        spin_rpm: 1400
        detergent_tank: low (about 3 washes)
      dryer:
        state: idle
        door: open
        remote_start_enabled: false
      dishwasher:
        state: finished at 14:12
        program: Eco
        salt: ok
        rinse_aid: empty
      fridge:
        fridge_c: 4
        freezer_c: -18
        door_alerts_today: 1 (fridge door open 6 minutes at 08:03)

      oven.preheat(temp_c=200, mode=fan)
      result: refused
      message: Remote start is not armed. Press the Remote button on the oven panel. For safety it disarms every time the oven door is opened.
      oven_state: off
  answers:
    - query: Preheat the oven to 200, I'm 15 minutes from home
      answer: |
        <<I couldn't start the oven, because remote start isn't armed|||The oven is preheating to 200°C, as remote start is armed|||polarity>>. To arm it in future, press the <<Remote|||Fan|||literal>> button on the oven's panel. Bear in mind that it disarms whenever the door is opened<<|||, or after 24 hours|||invented>>.
    - query: how long on the laundry
      answer: |
        <<28|||40|||number>> minutes to go. It's on the <<rinse|||spin|||entity>> phase now.
    - query: Anything I should deal with around the kitchen or laundry room?
      answer: |
        A few small things:

        - **Dishwasher:** it finished at 2:12 pm. It's <<out of rinse aid, though the salt is fine|||out of salt, though the rinse aid is fine|||relation>>.
        - **Washer:** there's only enough detergent for about three more washes.<<||| I've added some to your shopping list.|||invented>>
        - **Dryer:** it's idle, with the door open<<||| and the lint filter due for a clean|||invented>>.

        The <<fridge|||freezer|||entity>> door was also left open for six minutes this morning, but the fridge is at 4°C and the freezer at −18°C.
- context:
    - |
      {
        "lock": "Side entrance",
        "codes": [
          {"label": "Family", "type": "permanent", "active": true, "lastUsed": "2025-05-14T17:48"},
          {"label": "Ines (cleaner)", "type": "recurring", "days": ["Tuesday"], "hours": "09:00-13:00", "active": true, "lastUsed": "2025-05-13T09:06"},
          {"label": "Plumber", "type": "one_time", "active": false, "lastUsed": "2025-04-30T11:20"},
          {"label": "Uncle Ravi", "type": "temporary", "pin": "480267", "from": "2025-05-23T15:00", "until": "2025-05-26T12:00", "createdJustNow": true, "syncedToLock": true, "sentToGuest": false, "sendError": "no phone number for contact"}
        ],
        "failedAttempts": [{"at": "2025-05-14T08:41", "codeLabel": "Ines (cleaner)", "reason": "outside_allowed_hours"}],
        "autoLockSeconds": 60,
        "lockout": {"afterWrongCodes": 5, "minutes": 3},
        "batteryPercent": 57
      }
  answers:
    - query: Make a door code for Uncle Ravi for May 23 to 26 and text it to him
      answer: |
        His code is **<<480267|||480627|||literal>>**, and it works on the side entrance from 3 pm on May 23 until <<noon|||midnight|||number>> on May 26.

        <<I couldn't text it to him, because there's no phone number|||I've texted it to him, using the phone number|||polarity>> in his contact. You might mention that the door locks itself after a minute<<||| and beeps twice when it does|||invented>>.
    - query: Who can get in by the side door?
      answer: |
        These codes are on the lock:

        1. **Family:** permanent, last used on May 14.
        2. **Ines, your cleaner:** <<Tuesdays|||weekdays|||condition>> from 9 am to 1 pm.
        3. **Uncle Ravi:** May 23 to 26 only.

        The plumber's one-time code is <<no longer|||still|||polarity>> active. It was used on April 30<<||| for a visit of about two hours|||invented>>.
    - query: I got a failed entry alert. Should I be worried?
      answer: |
        There was a single failed attempt, at 8:41 am on May 14, using <<Ines's|||the plumber's|||entity>> code. It was refused because it was outside that code's allowed hours. I can't tell who typed it, so you could ask Ines. For reassurance, the keypad locks for <<three minutes after five|||five minutes after three|||relation>> wrong codes.
- context:
    - |
      {"site":"14 Orchard Rise","date":"2025-05-11","solar":{"generated_kwh":28.4,"peak_kw":4.6,"peak_at":"12:50","panels_total":14,"panels_reporting":13,"silent_panels":[{"id":"P09","since":"2025-05-07"}]},"home_used_kwh":16.0,"grid":{"imported_kwh":1.5,"exported_kwh":11.0,"import_cents_per_kwh":30,"export_cents_per_kwh":8},"battery":{"capacity_kwh":13.5,"charge_percent":88,"net_charged_today_kwh":2.9,"backup_reserve_percent":20,"estimated_backup_hours":17,"backed_up_circuits":["fridge","lights","internet","kitchen outlets"],"not_backed_up":["air conditioning","EV charger"],"storm_mode":false},"support_ticket":{"id":"ST-4406","about":"P09 microinverter","status":"open","visit_scheduled":false,"covered_by_warranty":"to be confirmed"}}
  answers:
    - query: How did the solar do today?
      answer: |
        Your panels made **28.4 kWh**, well above the 16 kWh your home used<<||| and your best result this month|||invented>>.

        - Output peaked at 4.6 kW at 12:50 pm.
        - You <<exported 11 kWh to the grid and imported 1.5 kWh|||imported 11 kWh from the grid and exported 1.5 kWh|||relation>>.
        - Your exports earned <<88 cents|||$3.30|||number>>.
        - The battery is at 88%.

        One of your 14 panels, <<P09|||P06|||literal>>, hasn't reported since May 7, and there's an open ticket for it.
    - query: If the power goes out tonight will the AC keep running?
      answer: |
        No, the air conditioning isn't backed up, and neither is the EV charger. The battery would keep your fridge, lights, internet<<|||, water heater|||invented>> and kitchen outlets going for <<an estimated|||a guaranteed|||overstated>> 17 hours.
    - query: When is someone coming about the dead panel, and is it free?
      answer: |
        Ticket ST-4406 is open for that panel's <<microinverter|||wiring|||entity>>, but no visit has been scheduled yet<<||| because the part is on order|||invented>>. Warranty coverage <<is still to be|||has been|||polarity>> confirmed.
