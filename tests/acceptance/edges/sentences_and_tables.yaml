# Where sentences end, what a pronoun or a reply refers to, and which lines make a table (model-labelled)
cases:
- name: a-long-chinese-run-is-cut-at-its-commas
  context: 本馆位于城市中心的人民广场东侧，建筑面积约三万平方米，地上共有五层，一层设有服务台和儿童阅览室，二层收藏中文图书和各类期刊，三层收藏外文图书和地方文献，四层设有电子阅览室和多媒体教室，五层是办公区域和学术报告厅，读者凭身份证可以免费办理借书证，每张借书证最多可以借阅十本图书，借阅期限为三十天，到期之前可以在网上续借，馆内禁止吸烟和饮食，地下停车场向读者免费开放，周末还会举办讲座和展览，团体参观需要提前预约，遗失图书应当按照原价赔偿。新馆明年开放，地点在火车站附近。
  answer: 本馆位于城市中心的人民广场东侧，建筑面积约三万平方米，地上共有五层，一层设有服务台和儿童阅览室，二层收藏中文图书和各类期刊，三层收藏外文图书和地方文献，四层设有电子阅览室，3D打印室和多媒体教室，五层是办公区域和学术报告厅，读者凭身份证可以免费办理借书证，每张借书证最多可以借阅十本图书，借阅期限为六十天，到期之前可以在网上续借，馆内禁止吸烟和饮食，地下停车场向读者免费开放，周末还会举办讲座和展览，团体参观需要提前预约，遗失图书应当按照原价赔偿。新馆明年开放，地点在火车站附近。
  expect: {grounded: false}
- name: a-long-chinese-passage-may-start-at-a-comma
  context: ，本馆位于城市中心的人民广场东侧，建筑面积约三万平方米，地上共有五层，一层设有服务台和儿童阅览室，二层收藏中文图书和各类期刊，三层收藏外文图书和地方文献，四层设有电子阅览室和多媒体教室，五层是办公区域和学术报告厅，读者凭身份证可以免费办理借书证，每张借书证最多可以借阅十本图书，借阅期限为三十天，到期之前可以在网上续借，馆内禁止吸烟和饮食，地下停车场向读者免费开放，周末还会举办讲座和展览，团体参观需要提前预约，遗失图书应当按照原价赔偿。
  answer: 本馆位于城市中心的人民广场东侧。
  expect: {grounded: true}
- name: a-short-chinese-sentence-keeps-its-commas
  context: 如果图书逾期，读者需要缴纳罚款。如果图书遗失，读者需要照价赔偿。
  answer: 如果图书遗失，读者需要照价赔偿。如果图书逾期，读者需要缴纳罚款
  expect: {grounded: true}
- name: letters-mark-the-items-of-a-list
  context: Bring a passport. Bring a recent photo.
  answer: |
    b) Bring a passport.
    c) Bring a recent photo.
  expect: {grounded: true}
- name: numbers-in-parentheses-mark-the-items-of-a-list
  context: Bring a passport. Bring a recent photo.
  answer: |
    (1) Bring a passport.
    (2) Bring a recent photo.
  expect: {grounded: true}
- name: a-figure-that-opens-an-aside-is-no-list-marker
  context: The deposit is refunded. 14 days is the usual wait.
  answer: The deposit is refunded. (30 days is the usual wait.)
  expect: {grounded: false}
- name: a-name-in-parentheses-is-no-list-marker
  context: (Berlin) The council approved the new tram line.
  answer: (Munich) The council approved the new tram line.
  expect: {grounded: false}
- name: a-numbered-list-may-start-on-the-line-of-its-lead
  context: To reset the router, unplug the cable. To reset the router, also hold the button.
  answer: "To reset the router: 1. Unplug the cable. 2. Hold the button."
  expect: {grounded: true}
- name: a-closing-quote-stays-with-its-sentence
  context: The sign says "Keep out." Dogs are not allowed.
  answer: The sign says "Keep out." Dogs are not allowed.
  expect: {grounded: true}
- name: a-stop-that-lost-its-space-ends-a-sentence
  context: Dogs are not allowed in the pool.Towels are provided at the desk.
  answer: Towels are provided at the desk.
  expect: {grounded: true}
- name: a-dot-before-one-capital-ends-no-sentence
  context: The total is kept in the field row.X of the sheet.
  answer: The total is kept in the field row.X of the sheet.
  expect: {grounded: true}
- name: a-quoted-question-ends-no-sentence
  context: The page "Where is my order?" shows the delivery date.
  answer: The page "Where is my order?" shows the refund date.
  expect: {grounded: false}
- name: a-dotted-abbreviation-of-two-or-three-letters-ends-no-sentence
  context: The U.S.A. Today office and the U.S. Navy museum close on Mondays.
  answer: The U.S.A. Today office and the U.S. Navy museum close on Mondays.
  expect: {grounded: true}
- name: no-before-a-figure-is-short-for-number
  context: Bus No. 12 stops at the harbour.
  answer: Bus No. 14 stops at the harbour.
  expect: {grounded: false}
- name: a-pronoun-does-not-refer-to-a-greeting
  query: What does the Team plan include?
  context: The Team plan includes phone support.
  answer: Thanks for the question! It includes phone support.
  expect: {grounded: true}
- name: a-pronoun-refers-to-a-fact-inside-an-apology
  context: The red kettle is sold out. It returns in May. The blue toaster is sold out. It returns in June.
  answer: Sorry, the red kettle is sold out. It returns in June.
  expect: {grounded: false}
- name: an-earlier-question-is-not-the-one-answered
  history: [{role: user, content: Are dogs allowed?}, {role: assistant, content: Dogs are not allowed.}]
  query: Please confirm that breakfast is included.
  context: Dogs are not allowed. Breakfast is included.
  answer: Yes, breakfast is included.
  expect: {grounded: true}
- name: a-two-word-open-question-presumes-nothing
  query: What deposit?
  context: Guests pay $200 on arrival, which is returned when they leave.
  answer: Guests pay a deposit of $200 on arrival.
  expect: {grounded: true}
- name: two-dashes-part-two-tables
  context: "Plan\tPrice\nSolo\t$9\n--\nAddon\tFee\nBackup\t$4"
  answer: The fee for the Backup addon is $4.
  expect: {grounded: true}
- name: lines-that-only-start-with-a-bar-are-no-table
  context: |
    | Parking is free
    | Breakfast costs extra
  answer: Parking is free.
  expect: {grounded: true}
- name: rows-without-a-header-are-all-read
  context: "Solo\t$9\nTeam\t$29"
  answer: Solo is $9.
  expect: {grounded: true}
- name: a-long-cell-is-no-header
  context: "Parking\tFree for guests who book directly with the hotel\nBreakfast\tServed on the terrace"
  answer: Parking is free for guests who book directly with the hotel.
  expect: {grounded: true}
- name: labelled-values-are-no-header
  context: |
    Name: Alice | City: Berlin
    Name: Bruno | City: Madrid
  answer: Alice's city is Berlin.
  expect: {grounded: true}
- name: lines-with-one-bare-comma-are-no-table
  context: |
    Parking is free,even at night
    Breakfast is served,mostly outside
  answer: Parking is free.
  expect: {grounded: true}
