# Invented and model-labelled. tools/README.md describes the format.
- context:
    - |
      The Wendle Canal: construction

      The canal was promoted by the potter Josias Crane, who was losing a fifth of his wares to breakage on the roads. Mill owners opposed it, fearing that it would take their water, and Parliament approved the scheme in 1784 only after the company promised to build a reservoir. The route was surveyed by Edmund Thrale, but he died before digging began and the work was directed by his assistant, Samuel Holt. The government contributed nothing; the money came from local shareholders. The greatest obstacle was the Cold Ash tunnel, which took seven years. It had no towpath, so boatmen pushed their boats through with their feet while the horses were led over the hill. The canal opened in 1796, having cost twice the estimate.
    - |
      Trade and decline

      Boats carried coal inland to Wendle and pottery down to the port of Saltby. The price of coal in Wendle halved within a year. Tolls were charged on all cargo except manure and road stone. Boats were not allowed to move on Sundays. Shareholders received no dividend until 1810, but were well rewarded for the next thirty years. In 1847 the Midland & Saltby Railway bought the canal and let it decay, although the law did not allow it to be closed. Traffic ended when the tunnel collapsed in 1908. Volunteers began restoration in 1971, and the southern section is now open to pleasure boats. The northern section remains dry. There are no plans to reopen the tunnel, which houses a protected colony of bats. Walkers may use the whole towpath without a permit.
  answers:
    - query: Did the government pay for the Wendle Canal?
      answer: |
        No, it was funded entirely by <<local shareholders|||mill owners|||entity>>, and it ended up costing <<double|||half|||number>> the estimate.
    - query: what did the canal carry and was it profitable
      answer: |
        <<Coal went inland to Wendle and pottery went down to Saltby|||Pottery went inland to Wendle and coal went down to Saltby|||relation>>. Manure and road stone <<travelled toll-free|||were charged tolls too|||condition>>, and boats could move on any day but Sunday.

        It paid off eventually. The first dividend came only in <<1810|||1796|||number>>, after which shareholders did well for thirty years.
    - query: Give me a timeline
      answer: |
        - **1784:** Parliament approves the canal, <<but not before the company promises|||without the company promising|||condition>> a reservoir.
        - **1796:** It opens. <<Edmund Thrale|||Josias Crane|||entity>>, who surveyed the route, had died before digging started.
        - **1847:** <<The Midland & Saltby Railway buys the canal|||The canal company buys the Midland & Saltby Railway|||relation>>, and the waterway is left to decay.
        - **1908:** The tunnel collapses, ending traffic.
        - **1971:** Volunteers start restoring it.

        Today pleasure boats can use the <<southern|||northern|||entity>> section only. Reopening the tunnel, home to protected bats, <<isn't|||is now|||polarity>> planned.
- context:
    - |
      The siege of Karsholm, 1631

      Duke Albrecht of Vessen laid siege to Karsholm in March, after the city refused to pay his new salt tax. He had 9,000 men but no fleet, and so could not stop supplies from arriving by sea. The defence was led by the harbour master, Nils Falk, the governor having fled. The duke's guns made little impression on the earth ramparts, which absorbed shot better than the old stone walls. His miners dug a tunnel under the east gate, but it flooded before the charge could be fired. The citizens never ran short of grain, though firewood was so scarce that they burned their furniture. In August dysentery broke out in the duke's camp. Disease killed far more of his soldiers than fighting did, and he withdrew in September.
    - |
      The Peace of Lunde and the legend

      The peace was negotiated by the Bishop of Lunde. Karsholm recognised the duke as its overlord, and in return the duke exempted the city from the salt tax. He was not to enter the walls with more than twenty armed men unless invited by the council. Neither side paid compensation, and prisoners were released without ransom. The city kept its own courts but lost the right to mint coins.

      Every schoolchild learns that the defenders threw their last loaves over the wall to convince the enemy that they had plenty. The story does not appear in any contemporary source, and was first printed by the poet Ewald Brandt in 1820. The diary of the apothecary Lena Roos, the only eyewitness account from inside the city, survives in the town library.
  answers:
    - query: Is the story about throwing bread over the wall true?
      answer: |
        It looks like a legend. It's <<absent from|||found in|||polarity>> sources of the time and first appeared in print in 1820, from <<the poet Ewald Brandt|||the apothecary Lena Roos|||entity>>.
    - query: Why did the siege fail?
      answer: |
        Several things went against Duke Albrecht:

        1. **He lacked ships,** so supplies kept arriving by sea. The city <<always had enough grain, though firewood was scarce|||always had enough firewood, though grain was scarce|||relation>>.
        2. **His guns did little** against the <<earth ramparts|||east gate|||entity>>.
        3. **His tunnel flooded** <<before|||after|||relation>> the charge could be set off.
        4. **Dysentery hit his camp** in <<August|||March|||number>>. Fighting cost him <<far fewer|||far more|||polarity>> men than disease did.

        He pulled out in September.
    - query: what were the peace terms
      answer: |
        Karsholm accepted the duke as overlord and <<didn't have|||agreed|||polarity>> to pay the salt tax. It <<held on to its courts but gave up minting coins|||went on minting coins but gave up its courts|||relation>>.

        The duke could bring more than twenty armed men inside the walls only at the invitation of the <<council|||Bishop of Lunde|||entity>>. No compensation or ransoms were paid.
- context:
    - |
      The Glassmakers' Guild of Orsenna

      From 1342 nobody could make glass in Orsenna without belonging to the guild. A boy served seven years as an apprentice, receiving board but no wages, and then three as a paid journeyman. To become a master he had to present a test piece and pay a fee, from which the sons of masters were exempt. Women could not be apprenticed, but a widow might run her husband's furnace for as long as she did not remarry. Masters were forbidden to emigrate, lest they carry their secrets abroad. The guild fixed wages but left prices to the market. Furnaces were shut every August for repairs. After a fire in 1390, the city council moved all the workshops to the island of San Telmo, against the guild's wishes.
    - |
      Clear glass and competition

      Ordinary glass was green because of iron in the sand. Around 1455 Marco Bellandi made a colourless glass by using crushed quartz pebbles in place of sand and purifying his plant ash. The council gave him a monopoly for ten years, after which any master could use the method. Mirrors came later and were more profitable than tableware. Despite the ban, some workers slipped away to the northern town of Hallbruck, whose prince offered them freedom from taxes. Tales that the guild sent assassins after them are not supported by the archives, which record only fines on their families. Hallbruck's furnaces burned local wood, while Orsenna had to import its fuel, and by 1700 northern glass was the cheaper. The guild was abolished in 1806, but glassmaking on the island never ceased.
  answers:
    - query: could women be glassmakers in Orsenna?
      answer: |
        Apprenticeships were <<closed|||open|||polarity>> to them. A widow could run her husband's furnace, but only <<until|||after|||condition>> she remarried.
    - query: How did you become a master?
      answer: |
        There were three stages:

        1. **Apprentice** for <<seven|||ten|||number>> years, <<with board but unpaid|||with wages but no board|||relation>>.
        2. **Journeyman** for three years, now earning pay.
        3. **Master,** after presenting a test piece and paying a fee. Masters' sons <<didn't have to pay|||had to pay too|||condition>>.

        The rank came with a restriction: masters <<weren't allowed to emigrate|||were free to emigrate|||polarity>>, so that their secrets wouldn't go abroad.
    - query: Did the guild really assassinate people who left?
      answer: |
        The archives <<offer no support for|||support|||polarity>> that tale. What they record is fines on the runaways' <<families|||masters|||entity>>.

        <<Some|||Most|||overstated>> workers did leave for Hallbruck, where the prince offered them a tax-free life. <<Hallbruck had local wood while Orsenna imported fuel|||Orsenna had local wood while Hallbruck imported fuel|||relation>>, and by 1700 northern glass cost less.
- context:
    - |
      The Petrel expedition, 1897-99

      Captain Aldous Wray sailed north to chart the coast of Ansgar Land; reaching the Pole was never his aim. The Geographical Society declined to fund him, and the voyage was paid for by a brewer, Hester Colville. In September the Petrel was caught in the ice. Her rounded hull rose under the pressure and was not crushed. During the first winter scurvy appeared. The lime juice had been boiled and was useless, but the surgeon, Emil Novak, ordered the men to eat fresh seal meat, and all who did so recovered. Wray refused it until he could no longer stand. The ponies died within weeks, whereas the dogs thrived. Of the 23 men aboard, all came home except the carpenter, who drowned when he fell through thin ice.
    - |
      Results and reputation

      Sledge parties under the mate, Jon Sivert, mapped 600 kilometres of coast and proved that Ansgar Land is an island rather than a peninsula. They found no trace of the mountains reported by earlier whalers, which were probably a mirage. The ship was freed in the second summer, after the crew had sawn a channel to open water. Explosives had been tried first, without success. The rock specimens had to be abandoned, but the weather records were saved and are still used by climate researchers.

      Wray received a knighthood, while Novak was given no honour. The crew had signed contracts that barred them from publishing until Wray's own book had appeared. It sold poorly, and he died in debt. Novak's diary was published by his granddaughter in 1962. The Petrel was later sold to sealers.
  answers:
    - query: did everyone survive the Petrel expedition
      answer: |
        All but one of the 23 did. The <<carpenter|||mate|||entity>> fell through thin ice and drowned.
    - query: How did they deal with scurvy and getting stuck?
      answer: |
        The surgeon, <<Emil Novak|||Jon Sivert|||entity>>, had the men eat fresh seal meat, which cured everyone who ate it. The lime juice <<did no good|||also helped|||polarity>>, having been boiled.

        As for the ice, the ship's rounded hull <<saved her from being|||led to her being|||polarity>> crushed. She got free in the second summer, when <<sawing a channel worked after explosives had failed|||explosives worked after sawing a channel had failed|||relation>>.
    - query: Was it a success even though they missed the Pole?
      answer: |
        The Pole <<wasn't actually|||was indeed|||polarity>> the goal: Wray set out to chart the coast of Ansgar Land.

        ## Achievements
        - 600 km of coast mapped
        - Ansgar Land shown to be <<an island, not a peninsula|||a peninsula, not an island|||relation>>
        - No sign of the whalers' mountains, which were <<probably|||proved to be|||overstated>> a mirage
        - <<Weather records|||Rock specimens|||entity>> that researchers still use

        ## Afterwards
        Wray was knighted, but his book sold badly and he died in debt. The crew could publish <<only after|||even before|||condition>> that book came out.
- context:
    - |
      The Ashby Mill strike of 1912

      The strike began when the owner, Cornelius Vane, required each weaver to tend four looms instead of two, with no rise in pay. The weavers, nearly all women, walked out on 6 February. The spinners joined them a week later, but the mechanics stayed at work throughout. The national textile union did not admit women and refused to give strike pay. Relief came instead from the dockers, who sent money, and from the Methodist chapel, which ran a soup kitchen. The strike committee was chaired by Nora Keane, and its leaflets were printed in three languages. Vane evicted strikers from company houses, sparing only families with a sick child. The mayor asked for troops, but the governor would not send them. Nobody was killed, although 80 pickets were arrested.
    - |
      Settlement

      Newspaper photographs of the evictions turned public opinion against Vane, and his bank threatened to call in its loans unless he negotiated. The settlement, reached after eleven weeks, set the limit at three looms and raised wages by 8 per cent. Fines for lateness were abolished, but fines for spoiled cloth remained. The working week was not shortened. All strikers were taken back apart from the members of the committee. Keane never worked in a mill again and later became a factory inspector. The union opened its membership to women in 1914, largely as a result of the strike. Historian Judith Amory regards the outcome as a victory, whereas Peter Lisle calls it a draw, noting that Vane soon speeded up the looms. The mill closed in 1958 and is now a college.
  answers:
    - query: Were troops sent in?
      answer: |
        No. The <<mayor requested them and the governor refused|||governor requested them and the mayor refused|||relation>>.
    - query: who supported the weavers and who didn't
      answer: |
        The <<spinners|||mechanics|||entity>> came out a week after them. Money came from the dockers, and the Methodist chapel ran a soup kitchen.

        The national textile union, which was open only to men, <<withheld|||gave|||polarity>> strike pay. It began admitting women in <<1914|||1958|||number>>, <<largely|||entirely|||overstated>> because of the strike.
    - query: Did the strikers win?
      answer: |
        Historians disagree: <<Judith Amory sees a victory and Peter Lisle a draw|||Peter Lisle sees a victory and Judith Amory a draw|||relation>>.

        **What they gained**
        - A cap of three looms each
        - An 8% pay rise
        - An end to fines for <<lateness|||spoiled cloth|||entity>>

        **What they didn't**
        - The working week stayed just as long.
        - Strikers got their jobs back <<unless they had been on the committee|||only if they had been on the committee|||condition>>.

        Nora Keane, who chaired the committee, went on to be a factory inspector.
- context:
    - |
      Excavating Tell Amrun

      The mound was occupied from about 2600 to 1900 BC. Its first excavator, Lucien Faure, took the largest building for a palace, but later work by Samira Haddad showed it to be a granary. No palace or royal tomb has been found, and the houses differ little in size. The town had no defensive wall; the bank on its western side was built against floods. Almost every house had a drain, though only those near the market had wells. The inhabitants grew barley and kept sheep. They exported woollen cloth and imported copper, there being no ore nearby. Horses were unknown. Adults were buried in a cemetery outside the town, while infants were buried beneath house floors. Only about a tenth of the site has been dug, because a modern village covers the rest.
    - |
      The tablets and the end of the town

      Some 400 clay tablets survive, preserved by a fire that accidentally baked them. The numerals can be read, but the script has not been deciphered, and it is unlikely to be unless a bilingual text is found. Most of the tablets appear to be receipts. They are kept in the provincial museum, apart from twelve that Faure took to Lyon.

      Faure blamed invaders for the town's end. However, the skeletons show no wounds, and the fire occurred two centuries before the site was abandoned. Haddad's sediment cores indicate that an earthquake shifted the river eastward, leaving the canals dry. People seem to have left gradually, taking their valuables with them. The site is open to visitors except in the rainy season. Photography is allowed, but drones are not.
  answers:
    - query: can anyone read the Tell Amrun tablets
      answer: |
        Only the <<numerals|||receipts|||entity>>. The script is <<still undeciphered|||now deciphered|||polarity>>.
    - query: Was the town destroyed by invaders?
      answer: |
        That was <<Faure's|||Haddad's|||entity>> view, but the evidence is against it. The skeletons are <<free of|||marked by|||polarity>> wounds, and the fire came two centuries <<before|||after|||relation>> the town was abandoned.

        Sediment cores point instead to an earthquake that moved the river east and dried up the canals. The inhabitants appear to have drifted away gradually with their valuables.
    - query: What was daily life like there?
      answer: |
        Here's what the excavations show:

        - **Housing:** homes were similar in size. <<Nearly all|||All|||overstated>> had drains, but a house had no well <<unless it was near the market|||if it was near the market|||condition>>.
        - **Farming:** barley and <<sheep|||horses|||entity>>.
        - **Trade:** <<woollen cloth went out and copper came in|||copper went out and woollen cloth came in|||relation>>.
        - **Defences:** the town was <<unwalled|||walled|||polarity>>, and its western bank was for flood protection.
        - **Burial:** adults in a cemetery outside town, infants under house floors.

        Bear in mind that around nine tenths of the site is still unexcavated.
- context:
    - |
      Cholera in Port Averil, 1853

      When cholera reached Port Averil, the Board of Health blamed bad air and had tar burned in the streets. A parish doctor, Thomas Ferrand, suspected the water. The town had two suppliers: the Union Company drew from the river below the sewers, and the Highfield Company from springs in the hills. Going from door to door, Ferrand found that deaths were six times as frequent in Union houses as in Highfield houses, even where the two stood in the same street. The prison, which had its own well, had no cases. Ferrand never saw the germ and did not claim to know what it was. His figures were compiled by the schoolteacher Alice Munro, whose name was left off the report. The epidemic killed 2,100 people and was already fading when he published.
    - |
      Slow reform

      The Board rejected Ferrand's report, and nothing was done until a second epidemic in 1866 struck the wealthy West End. The town council then bought the Union Company and moved its intake upstream. Sand filters were added in 1871 and new sewers finished in 1880. The works were financed by a loan rather than by higher rates. Landlords were obliged to connect new houses to the sewers, but existing houses were exempt until 1890. Cholera never returned, although typhoid persisted for another generation, being spread also by milk. Ferrand did not live to see the filters. The engineer who built the sewers, Sir Hugh Dallow, went on believing in bad air, and designed them to remove the smell. A statue of Dallow stands in the harbour square; Ferrand has only a plaque.
  answers:
    - query: Did Ferrand discover the cholera germ?
      answer: |
        No, he <<neither saw it nor claimed to know what it was|||saw it but didn't claim to know what it was|||polarity>>. What he suspected was the <<water|||milk|||entity>>.
    - query: What was his evidence?
      answer: |
        He compared the customers of the town's two water companies. <<Union took river water from below the sewers, while Highfield used hill springs|||Highfield took river water from below the sewers, while Union used hill springs|||relation>>. Deaths were six times as common in Union houses, <<including|||except|||condition>> where both supplied the same street. The prison, with its own well, escaped entirely.

        The figures were put together by schoolteacher Alice Munro, who <<wasn't|||was|||polarity>> named on the report.
    - query: what did the town do about it
      answer: |
        Nothing at first, as the Board of Health <<turned down|||accepted|||polarity>> Ferrand's report. Action came only after the 1866 epidemic hit the wealthy West End.

        1. The council bought the <<Union|||Highfield|||entity>> Company and moved its intake upstream.
        2. Sand filters followed in <<1871|||1890|||number>>.
        3. New sewers were completed in 1880. Existing houses <<didn't have to be connected until 1890|||had to be connected at once, like new ones|||condition>>.

        A loan paid for the works. <<Cholera was gone for good, but typhoid lingered|||Typhoid was gone for good, but cholera lingered|||relation>> for another generation.
- context:
    - |
      The vote in the Republic of Calvera

      Under the constitution of 1848 only men who owned land could vote. The property test was dropped in 1881, but a literacy test took its place and excluded most of the rural poor. Soldiers and priests could not vote at all. Ballots were cast aloud until 1902, which allowed landlords to intimidate their tenants. Women gained the vote in municipal elections in 1921 and in national elections in 1934. Surprisingly, it was the Conservatives who proposed the change and the Liberals who resisted it, as both parties expected women to follow the advice of the Church. The campaign was led by the lawyer Amalia Duarte, whose League relied on petitions and lawsuits and rejected violence. Duarte herself never held office. The first woman elected to Congress was a nurse, Pilar Osorio.
    - |
      Elections since 1958

      The literacy test was abolished in 1958, and the electorate doubled. Party symbols were added to the ballot so that those who could not read could choose. Voting became compulsory in the same year for citizens aged 21 to 70, and remains optional for older people. Fines for not voting are small and seldom collected. No elections were held under the military government of 1969 to 1977. The constitution that followed lowered the voting age to 18 and gave soldiers the vote, though they may not stand as candidates. The president may serve two terms, provided that they are not consecutive. Citizens abroad may vote for the president but not for Congress. Elections are run by an independent tribunal, whose members are nominated by the Supreme Court and confirmed by the Senate.
  answers:
    - query: can a Calveran president be re-elected
      answer: |
        Yes, for a second term, <<but not straight after the first|||but only straight after the first|||condition>>.
    - query: How did women get the vote there?
      answer: |
        It came in two steps: <<municipal elections in 1921, then national ones in 1934|||national elections in 1921, then municipal ones in 1934|||relation>>. The <<Conservatives proposed it over Liberal resistance|||Liberals proposed it over Conservative resistance|||relation>>, with both expecting women to follow the Church's advice.

        <<Amalia Duarte|||Pilar Osorio|||entity>> led the campaign. Her League used petitions and lawsuits and <<was non-violent|||did not reject violence|||polarity>>.
    - query: Trace how the right to vote widened
      answer: |
        | Year | Change |
        |---|---|
        | 1848 | Nobody but landowning men can vote |
        | 1881 | A <<literacy test replaces the property test|||property test replaces the literacy test|||relation>>, shutting out <<most|||all|||overstated>> of the rural poor |
        | 1902 | Voting aloud ends |
        | 1921 and 1934 | Women gain the vote |
        | 1958 | The literacy test goes and the electorate doubles |

        After military rule ended in <<1977|||1969|||number>>, a new constitution lowered the voting age to 18 and enfranchised <<soldiers|||priests|||entity>>. Citizens living abroad can vote for president <<only|||and for Congress|||polarity>>.
- context:
    - |
      Building the Gannet Rock light

      Gannet Rock is covered by the sea except for a few hours at low tide. The first lighthouse, a timber tower put up by the merchant Henry Sayle in 1721, withstood the storms but was destroyed by fire. The second was built of granite by the engineer Adam Rennick, between 1808 and 1812. Work was possible only in summer. Each block was cut on shore and dovetailed into its neighbours, so that the tower does not depend on mortar. The lowest nine metres are solid. No workman died during construction. The cost was recovered through a toll on passing merchant ships; naval vessels and fishing boats did not pay. Islanders on nearby Hessay, who had profited from wrecks, resented the light, but there is no evidence that they ever lured ships ashore.
    - |
      The keepers

      Three keepers lived in the tower at a time, serving six weeks on the rock and two ashore. Their families stayed on the mainland. Alcohol was forbidden, except as medicine. The keeper on watch was not allowed to read, for fear that he would fall asleep, and had to wind the clockwork that turned the lens every half hour. The lamp burned whale oil until 1860 and paraffin thereafter. Electricity arrived in 1964. In fog the keepers rang a bell, later replaced by a horn. During the war the light was shown only when a convoy was expected. The station was automated in 1988 and is now monitored from Port Ellery. The horn has been discontinued, but the light still operates. The public may not land, although boat trips circle the rock in summer.
  answers:
    - query: Was the first lighthouse swept away in a storm?
      answer: |
        No, <<it survived the storms and burned down|||it survived a fire and fell to the storms|||relation>>. It was a <<timber|||granite|||entity>> tower, put up by Henry Sayle in 1721.
    - query: what was life like for the keepers?
      answer: |
        It was strict. Three men lived in the tower together, away from their families.

        - **Rota:** <<six weeks on the rock, two ashore|||two weeks on the rock, six ashore|||relation>>.
        - **Drink:** alcohol was <<allowed only as medicine|||banned, even as medicine|||condition>>.
        - **On watch:** reading was <<banned|||allowed|||polarity>>, and the clockwork needed winding every half hour.
        - **In fog:** they rang a bell, which a horn later replaced.

        The station was automated in <<1988|||1964|||number>> and is now monitored from <<Port Ellery|||Hessay|||entity>>.
    - query: How was the granite tower built and paid for?
      answer: |
        Adam Rennick built it from 1808 to 1812, working in summers only. The blocks were cut on shore and dovetailed together, so the tower <<holds without relying on|||depends on|||polarity>> mortar. <<Every workman survived|||One workman died during|||polarity>> the job.

        The cost was recouped from a toll on passing merchant ships. Naval vessels and fishing boats <<were exempt|||paid it too|||condition>>.
- context:
    - |
      The first newspaper in Drevnia

      The Weekly Intelligencer was founded in 1702 by Matthias Orlo, a bookseller who had learned printing in Holland. His royal licence allowed him to print foreign news but not domestic politics. Every issue had to be read by the court censor before it went to press; advertisements alone were exempt. The paper had no reporters and copied most of its news from merchants' letters. Only about 500 copies were printed, but each reached many readers, since coffee houses lent it to customers without charge. Sales never covered the costs, and the profit came from advertising. After Orlo's death in 1719 the business passed to his daughter Katrin, his son having joined the army. She added shipping lists and began to publish twice a week, without changing the title.
    - |
      Stamp duty and press freedom

      Prior censorship ended in 1766, but the government at once imposed a stamp duty, which doubled the price of a newspaper. The tax applied to anything published more often than once a month, so radical editors issued monthly pamphlets or sold unstamped papers illegally. Stamped papers had one advantage: they travelled free by post. Editors could still be prosecuted after publication, and truth was not a defence to a charge of libel. In 1794 the printer Jan Velik was tried for insulting the king. The judge urged a conviction, but the jury acquitted him. Reporters were admitted to parliament in 1815, though they were not permitted to take notes until 1830. The duty was repealed in 1851. Cheap dailies followed, and the Intelligencer, which refused to cut its price, closed nine years later.
  answers:
    - query: Who took over the Intelligencer after Orlo died?
      answer: |
        His <<daughter Katrin|||son|||entity>> did, in 1719. She moved to two issues a week and <<kept|||changed|||polarity>> the title.
    - query: How did the paper work in its early days?
      answer: |
        Orlo's licence limited him to <<foreign news, with domestic politics|||domestic politics, with foreign news|||relation>> off limits, and the court censor read everything <<but|||including|||condition>> the advertisements before printing. Having no reporters, he took <<most|||all|||overstated>> of his news from merchants' letters.

        The print run was only around 500, but coffee house customers could read it for free. It was <<advertising|||sales|||entity>> that made the profit.
    - query: So was the press free after 1766?
      answer: |
        Only partly. Prior censorship was gone, but other limits remained:

        - **Stamp duty** doubled the price of papers. A publication escaped it only by appearing <<monthly or less often|||more often than monthly|||condition>>, though stamped papers did get free postage. The duty lasted until <<1851|||1830|||number>>.
        - **Prosecution** was still possible after publication, and a libel <<could be punished even if true|||couldn't be punished if true|||polarity>>. When Jan Velik was tried in 1794, <<the jury cleared him against the judge's urging|||the judge cleared him against the jury's urging|||relation>>.
        - **Parliament** let reporters in from 1815, <<with note-taking banned until 1830|||and they could take notes from the start|||polarity>>.
- context:
    - |
      Draining the Harne Marshes

      Before drainage the marsh villages lived on eels, wildfowl and reeds, and grazed cattle on the common in summer. They were not as poor as outsiders claimed. In 1638 the Earl of Stowe and twelve partners undertook to drain the land, in return for a third of it. The Crown put in no money but took a tenth. Their engineer, Pieter Maas, cut two straight channels to carry the river to the sea, leaving a strip between them that was meant to flood in winter. Local men refused to dig, so the work was done by prisoners of war. Commoners received plots in compensation only if they could produce written proof of their rights, which few could. Rioters broke the sluices twice, but no jury would convict them.
    - |
      The sinking land

      The scheme had a consequence that nobody foresaw. As the peat dried it shrank, and the fields sank below the level of the rivers. Water no longer ran off by gravity and had to be lifted. Windmills were used from about 1690, but were helpless in calm weather. Steam pumps replaced them in the 1820s and electric pumps in the 1950s. Better pumping dried the peat further and so made the land sink faster. An iron post driven level with the ground in 1850 now stands four metres clear of it. Villages built on clay islands have not sunk. The soil is excellent for vegetables, and malaria, once common, had disappeared by 1900. Only one fragment, Wicker Fen, was never drained; it now lies higher than the farmland around it.
    - |
      Putting the water back

      Since 2005 the Harne Wetland Trust has been buying farms and raising the water level. It buys only from willing sellers and has no power of compulsory purchase. Dry peat releases carbon dioxide, whereas wet peat keeps its carbon locked up, although it gives off some methane. Rewetting halts the sinking but does not reverse it. Cranes returned of their own accord in 2014; beavers were introduced by the trust in 2020. The farmers' union objects to the loss of good land, while the drainage board supports the project because the wetland stores floodwater. Some tenants are trying crops that tolerate wet ground, such as bulrush for insulation, though none has yet made a profit. Entry to the reserve is free, but there is a charge for parking. Dogs are not allowed during the nesting season.
  answers:
    - query: did the villagers get compensated
      answer: |
        Few did, because commoners got no plot <<unless they had|||even if they had|||condition>> written proof of their rights.
    - query: Why is the land lower than the rivers?
      answer: |
        Because <<draining dried the peat, which made it shrink|||the peat shrank, which made it dry out|||relation>>, something that <<took everyone by surprise|||Pieter Maas foresaw|||polarity>>. The water then had to be lifted, first by windmills, then by steam and electric pumps, and better pumping <<sped up|||slowed|||polarity>> the sinking.

        An iron post that was level with the ground in <<1850|||1690|||number>> now sticks out four metres. Villages on clay islands have stayed at their old level.
    - query: Tell me about the rewetting project. Is it controversial?
      answer: |
        The Harne Wetland Trust has been buying farms and raising water levels since 2005. It <<can't force anyone to sell|||has the power of compulsory purchase|||polarity>>.

        **Effects**
        - Wet peat holds on to its carbon, though it releases some methane.
        - The sinking stops, <<but the lost height isn't regained|||and is reversed|||polarity>>.
        - <<Cranes came back by themselves, and the trust brought in beavers|||Beavers came back by themselves, and the trust brought in cranes|||relation>>.

        **Opinion**
        - The <<farmers' union|||Crown|||entity>> is against losing good land.
        - The drainage board is in favour, as the wetland stores floodwater.

        If you visit, you pay <<for parking but not for entry|||for entry but not for parking|||relation>>.
- context:
    - |
      The Royal Post of the Sarkand kings

      King Tamur II founded the relay post around 1240, to receive news from his frontiers. Stations stood a day's walk apart. At each one the rider changed horses but carried on himself, so that a message stayed in the same hands for the whole journey. Urgent letters covered 250 kilometres a day. No one could use the horses without a tablet of authority: a silver tablet entitled the bearer to five horses and a bronze one to two. Merchants were allowed to sleep at the stations but could not send letters. Villages along the road supplied fodder, and in exchange were excused from military service. In the mountains, where horses were useless, runners took over. Riders carried no weapons, as harming one was punishable by death.
    - |
      Abuse and collapse

      Only the chancellor was supposed to issue tablets, but by 1300 princes were handing them to friends and traders. The extra traffic exhausted the villages, and many peasants fled, which left stations without fodder. Queen Arzu cancelled all the old tablets in 1312 and issued new ones that had to be returned after each journey. Her reform worked, but did not outlast her reign. The post was ended by civil war rather than by foreign conquest. Most of what we know comes from the friar Odo of Brenn, who travelled the road in 1288; the kingdom's own archives have not survived. Odo's figure of a thousand stations is thought to be exaggerated, and archaeologists have so far located 140. One, at Kesh, has been restored, though its tower is a modern addition.
  answers:
    - query: Could merchants use the Sarkand post?
      answer: |
        They could <<stay overnight at the stations, but sending letters was forbidden|||send letters, but staying overnight at the stations was forbidden|||relation>>.
    - query: how did the relay system work
      answer: |
        <<King Tamur II|||Queen Arzu|||entity>> set it up around 1240, and it ran like this:

        - **Stations** were a day's walk apart. <<The horse was changed at each, but not the rider|||The rider was changed at each, but not the horse|||relation>>.
        - **Speed** reached <<250|||140|||number>> km a day for urgent letters.
        - **Horses** were only for holders of a tablet: five for silver, two for bronze.
        - **Villages** provided fodder and in return <<didn't have to do|||had to do|||polarity>> military service.
        - **Riders** travelled <<unarmed|||armed|||polarity>>; harming one carried the death penalty.
    - query: Why did it fall apart, and how do we know?
      answer: |
        Nobody but the <<chancellor|||king|||entity>> was meant to issue tablets, yet by 1300 they were being handed out to friends and traders. The added traffic wore out the villages and <<many|||all the|||overstated>> peasants fled. Queen Arzu's reform of 1312 succeeded <<only for as long as she reigned|||and outlasted her reign|||polarity>>. In the end, <<civil war|||foreign conquest|||entity>> finished off the post.

        The kingdom's archives are lost, so we rely mostly on the friar Odo of Brenn, who travelled the road in 1288.
