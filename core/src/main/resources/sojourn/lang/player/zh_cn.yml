player:
  storage-unavailable: "<bad>服务器暂时无法保存，请稍后再试。"
  busy:
    teleport: "<bad>你正在传送中。"
    site: "<bad>你正在探索遗址。请先完成，或使用 <key>/site retreat</key> 撤退。"
    dungeon: "<bad>你正在地牢中。请先完成，或使用 <key>/dungeon leave</key> 离开。"
  party:
    help:
      show: "查看你的队伍"
      invite: "邀请玩家加入队伍"
      accept: "接受邀请"
      kick: "移除队员"
      leave: "离开队伍"
    members: "你的队伍（队长 <key><leader></key>）：<members>。"
    none: "<soft>你没有队伍。使用 <key>/party invite</key> 组队。"
    inviting: "<good>你邀请了 <key><name></key>。"
    invited: "<key><name></key> 邀请你组队。使用 <key>/party accept</key> 加入。"
    no-invitation: "<bad>你没有这样的邀请。邀请两分钟内有效。"
    joined: "<good><key><name></key> 加入了队伍。"
    left: "<key><name></key> 离开了队伍。"
    not-leader: "<bad>只有队长可以增减队员。"
    not-member: "<bad><key><name></key> 不在你的队伍中。"
    taken: "<bad><key><name></key> 已经在队伍中了。"
    full: "<bad>队伍最多 <limit> 人。"
