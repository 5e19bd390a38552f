defaults:
  context: [Breakfast is served until 10:00., Parking costs 12 euros a night.]
cases:
  - {name: breakfast, query: "When does breakfast end?"}
  - {name: parking, query: "What does parking cost?"}
