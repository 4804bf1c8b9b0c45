reward:
  coins: "<good>你获得了 <key><coins></key> 枚金币。"
  item: "<good>你获得了 <count> × <key><item></key>。"
  waiting: "<soft>还有奖励待领取。请腾出空间后使用 <key>/rewards</key>。"
  none: "<soft>没有待领取的奖励。"
  help: "领取放不下的奖励"
