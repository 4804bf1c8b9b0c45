reward:
  coins: "<good>You received <key><coins></key> coins."
  item: "<good>You received <count> × <key><item></key>."
  waiting: "<soft>More is waiting for you. Make room, then use <key>/rewards</key>."
  none: "<soft>No rewards are waiting for you."
  help: "Collect the rewards that did not fit"
