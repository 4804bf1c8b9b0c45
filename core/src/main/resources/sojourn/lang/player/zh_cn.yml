player:
  storage-unavailable: "<bad>服务器暂时无法保存，请稍后再试。"
  busy:
    teleport: "<bad>你正在传送中。"
    site: "<bad>你正在探索遗址。请先完成，或使用 <key>/site retreat</key> 撤退。"
    dungeon: "<bad>你正在地牢中。请先完成，或使用 <key>/dungeon leave</key> 离开。"
