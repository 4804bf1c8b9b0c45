# A model-written translation of en_us.yml.
common:
  literal: "<text>"
  list-separator: "、"
  duration:
    separator: ""
    days: "<count>天"
    hours: "<count>小时"
    minutes: "<count>分"
    seconds: "<count>秒"
  command:
    unknown: "<bad>没有 <key>/<input></key> 这个命令。<hint></bad><soft>输入 /help 查看可用命令。"
    unknown-sub: "<bad><key><command></key> 没有子命令 <key><input></key>。<hint>"
    no-permission: "<bad>你没有权限这样做。</bad><soft>（<permission>）"
    players-only: "<bad>只有玩家才能这样做。"
    too-fast: "<bad>命令发送过快：每秒最多 <limit> 条。"
    failed: "<bad>命令执行失败，详情见服务器日志。"
    missing: "<bad>缺少参数 <key><argument></key>。"
    extra: "<bad>此处不应出现 <key><input></key>。<hint>"
    usage: "<soft>用法：<usage>"
    did-you-mean: "你是不是想输入 <key><nearest></key>？"
    choices: "可选：<key><choices></key>。"
  argument:
    unknown: "<bad>未知的 <argument>：<key><input></key>。<hint>"
    not-online: "<bad>没有名为 <key><input></key> 的在线玩家。<hint>"
    not-whole: "<bad><argument> 必须是整数，而不是 <key><input></key>。"
    not-number: "<bad><argument> 必须是数字，而不是 <key><input></key>。"
    too-small: "<bad><argument> 不能小于 <key><limit></key>，你输入的是 <input>。"
    too-large: "<bad><argument> 不能大于 <key><limit></key>，你输入的是 <input>。"
    not-id: "<bad><argument> 必须是形如 <key>minecraft:stone</key> 的 ID，而不是 <input>。"
  help:
    about: "列出可用命令，或查看某个命令的说明"
    heading: "<heading>命令</heading> <soft>（/help 加命令名可查看详情）"
    line: "<key><usage></key> <soft>- <description>"
