site:
  hint: "<key>/site locate</key> 会指向一处可以唤醒的遗迹，那里藏着遗物。"
  summary: "遗址：<key><active></key> 处进行中，账本记录 <key><records></key> 处，类型 <key><types></key> 种"
  welcome: "<soft>把护符放到副手。右键指南针寻找遗迹，到达后右键望远镜进行勘测。"
  bearing: "<wind>方 <distance> 格，坐标 <at>"
  device:
    - "<heading><site></heading>"
    - "<soft>右键石板将其唤醒"
  bar: "<site>：<phase>，稳定度 <stability>%，<done>/<total>"
  woke:
    - "<good><key><site></key>苏醒了。</good><warn><warning></warn>"
    - "共鸣：<key><state></key>（<pattern>）。<effect>"
    - "<soft>在稳定度耗尽前，跟随箭头完成每个节点。/site retreat 可以撤退。"
  enlisted:
    - "<good>你加入了队伍在<key><site></key>的行动。</good><warn><warning></warn>"
    - "共鸣：<key><state></key>（<pattern>）。<effect>"
  come-back: "<warn><key><site></key>已无人在场。请在 <time> 内回到 <at>，否则将按撤退结算。"
  goes-on: "<good>你在<key><site></key>的行动仍在继续。</good><soft>/site status 可查看剩余目标。"
  objective-done: "<good>已完成目标 <key><done></key>/<total>。"
  empty-handed: "<soft>你一无所获。"
  learned: "<good>你获得了 <key><points></key> 点知识。</good><soft><knowledge>"
  knowledge: "知识：<points>（<level> 级）"
  loadout: "副手：<attunement>。姿态：<key><posture></key>。<knowledge>。"
  no-charm: "没有护符或遗物"
  posture-set: "<good>你的姿态已设为<key><posture></key>。</good><soft>下次唤醒遗址时生效。"
  help:
    site: "寻找、勘测并唤醒世界中的遗迹"
    locate: "让指南针指向最近的遗迹"
    survey: "勘测你所在的遗迹"
    activate: "唤醒你上次勘测的遗址"
    status: "查看遗址的待办节点或你的配置"
    posture: "选择稳固或突破姿态"
    retreat: "结束行动并带走已有收获"
    mark: "在此处放置作者标记"
    unmark: "移除最近的作者标记"
    list: "列出账本"
    abort: "以撤退结束进行中的遗址"
    reset: "让遗址立即可以再次唤醒"
  locate:
    found: "<good>指针转向<key><site></key>：<bearing>。</good><soft>到达后用望远镜勘测。"
    spent: "<warn>指针只找到了暂时无法唤醒的<key><site></key>：<bearing>。"
    none: "<bad>指针在附近找不到遗迹。</bad><soft>继续前进，或试试 /rtp。"
  survey:
    found:
      - "<good>已勘测<key><site></key>。</good>锚点在<bearing>。"
      - "<soft>编号：<reference>"
    reading: "压力：<key><pressure></key>。目标：<key><total></key> 个。以你当前的配置，它将处于<key><state></key>状态。<effect>"
    how: "<soft>右键锚点处的石板即可唤醒；也可在 <range> 格内使用 <item> 或 <key>/site activate</key>。"
    cost: "<soft>它需要供品：<cost>。"
    nothing: "<bad>这里没有可勘测的遗迹。</bad><soft>指南针或 /site locate 会为你指路。"
    failed: "<bad>无法读取此处的地形。详情见服务器日志。"
  clue:
    found: "<good>你刷出了一条线索：</good><i><lore></i><soft>（知识 +<points>）"
    known: "<soft>这个方块没有更多线索了。"
    lore:
      0: "副手持有过滤之物，可平息枯蚀。"
      1: "带着裂解遗物突破神龛的人，要么满载而归，要么一去不返。"
      2: "掘者用机械支撑坑道，从不强行突破。"
      3: "堡垒中的亡者不敢靠近灯火。"
      4: "唯有博学者手持奥术遗物，方能安抚作祟。"
      5: "每多一个守卫站着，遗迹就崩坏得更快。"
  refused:
    unsurveyed: "<bad>你还没有勘测过遗址。</bad><soft>在遗迹旁使用望远镜或 /site survey。"
    malformed: "<bad><key><reference></key> 不是有效的编号。</bad><soft>编号形如 类型/区块/序号，勘测时会显示。"
    unknown: "<bad>没有编号为 <key><reference></key> 的遗址：它已过期或从未存在。</bad><soft>请重新勘测。"
    type-removed: "<bad>此遗址的类型 <key><type></key> 已不在本服务器上。</bad><soft>其记录仍被保留。"
    already-active: "<bad>此遗址已在进行中。"
    holds-another: "<bad>你或你的队伍已占据另一处遗址。</bad><soft>请先完成它，或使用 /site retreat。"
    resting: "<bad>此遗址正在沉寂，<key><time></key> 后可再次唤醒。"
    spent: "<bad>此遗址已经耗尽，不会再苏醒。"
    other-dimension: "<bad>该遗址在另一个维度：<key><dimension></key>。"
    too-far: "<bad>距离太远。请走到锚点 <key><range></key> 格以内：<bearing>。"
    overlap: "<bad>此遗址与另一处进行中的遗址重叠，请等它结束。"
    cost: "<bad>唤醒此遗址需要 <key><cost></key>，而你没有。"
    no-ground: "<bad>锚点周围的安全地面太少，无法展开遗址。"
  status:
    idle: "<soft>你没有进行中的遗址。指南针或 /site locate 会为你指路。"
    pending: "<soft>你没有进行中的遗址。上次勘测：<reference>"
    active:
      - "<heading><headline></heading>"
      - "共鸣：<key><state></key>（<pattern>）。守卫：<key><guardians></key>。"
      - "<soft>编号：<reference>"
    node: "<key><task></key>：<bearing>"
  list:
    heading: "<heading>账本中的遗址：<count></heading><soft>（第 <page>/<pages> 页）"
    line: "<reference> <key><lifecycle></key> <soft>位于 <dimension> <at>"
    resting: "<reference> <key><lifecycle></key> <soft>位于 <dimension> <at>，还将沉寂 <time>"
  mark:
    set: "<good>已在 <at> 标记 <key><type></key>。</good><soft>现在可以在附近勘测到它。"
    no-footing: "<bad>请站在开放世界的安全地面上再标记遗址。"
    none: "<bad><range> 格内没有标记。"
    removed: "<good>已移除 <at> 处的标记。</good><soft>由它生成的记录仍留在账本中。"
  admin:
    which: "<bad>请给出 /site list 中的编号，或站到遗址旁。"
    not-active: "<bad><key><reference></key> 不在进行中。"
    aborted: "<good>已中止 <key><reference></key>。成员保留已有收获。"
    abort-first: "<bad><key><reference></key> 正在进行中，请先使用 /site abort。"
    reset: "<good><key><reference></key> 可以再次唤醒了。"
  pointer:
    line: "<key><arrow> <distance> 米</key>  <task>"
    progress: "<task> <good><percent>%"
    contested: "<warn>把守卫赶出光环</warn>"
    deliver: "把核心带到锚点"
  task:
    channel: "守住光环进行引导"
    excavate: "用刷子清理土堆"
    warden: "击败看守者"
    carry: "站到核心旁将其抬起"
  objective:
    channel: "<aqua>引导"
    excavate: "<yellow>发掘"
    warden: "<red>看守者"
    carry: "<light_purple>核心"
  phase:
    onset: "初起"
    surge: "涌动"
    critical: "危急"
  omen:
    surge: "<warn>遗迹的反扑更猛烈了"
    critical: "<bad>它正在崩解：尽快完成，或者撤退"
  pressure:
    contamination: "污染"
    tremor: "震颤"
    haunting: "作祟"
  warning:
    contamination: "别踩上蔓延的枯蚀。"
    tremor: "躲开红色标记。"
    haunting: "锚点和已完成的节点能驱散黑暗。"
  resonance:
    dormant: "休眠"
    tuned: "调谐"
    overloaded: "过载"
  effect:
    dormant: "在副手换上别的护符或遗物，或使用 /site posture，也许能改变它。"
    tuned: "压力来得更慢。"
    overloaded: "压力来得更快，回报也更丰厚。"
  tendency:
    filter: "过滤"
    sunder: "裂解"
  lean:
    mechanical: "机械"
    arcane: "奥术"
  posture:
    stabilize: "稳固"
    breach: "突破"
  ending:
    completed: "<good>你完成了<key><site></key>：目标 <done>/<total>。"
    retreat: "<warn>你从<key><site></key>撤退了，已完成目标 <done>/<total>。"
    collapse: "<bad><key><site></key>崩塌了，已完成目标 <done>/<total>。"
  ending-title:
    completed: "<good>遗址已回收"
    retreat: "<warn>撤退"
    collapse: "<bad>崩塌"
  charm:
    name: "<aqua>勘测者护符"
    lore: "唤醒遗址时把它拿在副手。"
  relic:
    name:
      damaged: "<gray><site>的残损遗物"
      sound: "<aqua><site>的遗物"
      pristine: "<gold><site>的完好遗物"
    attunement: "<key><tendency></key>、<key><lean></key>"
    state: "共鸣：<state>"
    pattern: "纹样：<pattern>"
    origin: "出处：<reference>"
    unread: "<i>知识更多时，你能读出更多内容。"
  goods:
    item: "<count> × <item>"
    coins: "<coins> 金币"
  wind:
    north: "北"
    north_east: "东北"
    east: "东"
    south_east: "东南"
    south: "南"
    south_west: "西南"
    west: "西"
    north_west: "西北"
  type:
    blighted-shrine: "枯蚀神龛"
    trembling-dig: "震颤掘场"
    haunted-hold: "闹鬼堡垒"
  warden:
    blighted-shrine: "<dark_green>枯蚀守护者"
    trembling-dig: "<gold>最后的工头"
    haunted-hold: "<dark_red>堡主"
    sentry: "<red>不眠哨兵"
    shade: "<gray>幽影"
