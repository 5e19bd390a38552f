target:
  command: [target/debug/examples/rag]
