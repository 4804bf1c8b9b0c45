# A model-written translation of en_us.yml.
dungeon:
  entered: "你进入了<key><dungeon></key>。<soft>/dungeon leave 可放弃本次挑战。"
  joined: "<key><player></key> 加入了挑战。"
  parted: "<key><player></key> 离开了挑战。"
  extraction: "<good><dungeon>已肃清。请留在原地，<key><time></key>后撤离。"
  hint: "站进出生点附近的紫色传送门即可进入地牢，<key>/dungeon list</key> 可查看位置。"
  summary: "地牢：<key><runs></key> 个进行中的挑战"
  title:
    entered: "<heading><dungeon>"
    completed: "<good>挑战成功"
    failed: "<bad>挑战失败"
  bar:
    time: "<dungeon> <soft>-</soft> <key><time>"
    extraction: "<good>撤离倒计时 <key><time>"
  ending:
    completed: "<good>你的<key><dungeon></key>挑战已完成。"
    timed-out: "<bad><key><dungeon></key>的时间已耗尽。"
    abandoned: "<bad>由于长时间无人返回，你的<key><dungeon></key>挑战已结束。"
    stopped: "<bad>管理员结束了你的<key><dungeon></key>挑战。"
    broken: "<bad>地牢已变更或损坏，你的<key><dungeon></key>挑战已结束。"
  exit:
    forfeited: "你已离开<key><dungeon></key>。"
    died: "<bad>你已死亡，<key><dungeon></key>挑战结束。"
    fell: "<bad>你坠出了<key><dungeon></key>，挑战结束。"
    removed: "<warn>你被移出了<key><dungeon></key>，挑战结束。"
    blocked: "<warn>返回的路受阻，正在重试。"
    stray: "<warn>你没有参加这里的挑战，已被送回出生点。"
  lives:
    left: "<warn>你死了。剩余生命：<key><lives></key>。"
  refused:
    unknown: "<bad>此传送门通往的地牢已不存在。"
    spectator: "<bad>旁观者不能进入地牢。"
    closing: "<bad>这里的上一次挑战正在结束，请走开后重新进入。"
    unbuilt: "<bad>无法生成地牢，原因见服务器日志。"
    unsafe: "<bad>地牢中没有安全的落脚点，详见服务器日志。"
    not-moved: "<bad>无法将你传送进地牢。"
    timed-out: "<bad>地牢准备超时，请重试。"
    cancelled: "已取消进入。"
  portal:
    charging: "<light_purple><done></light_purple><dark_gray><left>"
    return-label: "<good>出口</good><newline><soft>将放弃本次挑战"
    sealed-label: "<bad>已封闭"
    sealed: "<bad>此传送门已封闭：必须完成地牢。"
  gateway:
    label: "<heading><dungeon></heading><newline><difficulty><newline><soft>站在此处即可进入"
    dead-label: "<bad><id> 未定义"
    placed: "<good>已在 <place> 放置通往<key><dungeon></key>的传送门。"
    crowded: "<bad>距离 <key><place></key> 的传送门太近。"
    inside: "<bad>入口不能位于地牢世界中。"
    removed: "<good>已移除 <place> 通往<key><dungeon></key>的传送门。"
    none-near: "<bad><key><distance></key> 格内没有传送门。"
  difficulty:
    common: "<white>普通"
    uncommon: "<green>罕见"
    rare: "<aqua>稀有"
    epic: "<light_purple>史诗"
    legendary: "<gold>传说"
    unique: "<red>唯一"
  mode:
    common: "普通"
    timed: "限时"
    rogue-like: "随机强化"
    must-complete: "必须通关"
    hazard: "危险"
  offer:
    title: "选择一项强化"
    choice: "<key><powerup>"
    effect: "<soft><effect>"
    level: "<powerup> <level>/<max>"
    picked: "<good>你获得了<key><powerup></key>。"
    reminder: "有一项强化等待选择：<click:run_command:'/dungeon powerup'><key>/dungeon powerup</key></click> 可重新打开。"
    none: "<bad>没有等待选择的强化。"
  powerup:
    sojourn:
      vitality_surge:
        name: "活力涌动"
        effect: "立即恢复三颗心。"
      reapers_mending:
        name: "收割愈合"
        effect: "每次击杀都会治疗你。"
      iron_resolve:
        name: "钢铁意志"
        effect: "受伤后获得三秒抗性提升。"
      windstep:
        name: "疾风步"
        effect: "本次挑战期间获得迅捷。"
      bloodlust:
        name: "嗜血"
        effect: "每次击杀获得五秒力量。"
      thornmail:
        name: "荆棘甲"
        effect: "你受伤时，身边的敌人也会受伤。"
      chain_spark:
        name: "连锁电弧"
        effect: "你的攻击会以一半伤害跳向其他敌人。"
      executioner:
        name: "处刑者"
        effect: "你的攻击会直接了结重伤的敌人。"
      grave_burst:
        name: "尸爆"
        effect: "被你击杀的敌人会爆裂，伤及周围的敌人。"
      frostbite:
        name: "冻伤"
        effect: "你的攻击使敌人减速三秒。"
      second_wind:
        name: "绝处逢生"
        effect: "受伤后若只剩三颗心或更少，快速恢复生命。"
      hunters_sight:
        name: "猎人之眼"
        effect: "附近的敌人会隔墙发光。"
      stoneward:
        name: "磐石护佑"
        effect: "获得伤害吸收，每二十秒刷新一次。"
      hearthlight:
        name: "炉火之光"
        effect: "附近没有敌人时，你和身边的队友持续恢复生命。"
  list:
    heading: "<heading>地牢"
    line: "<key><dungeon></key> <soft>(<id>)</soft> <difficulty><soft>；<modes>"
    gateway: "<soft>  传送门位于 <place>"
    none: "本服务器没有地牢。"
  status:
    heading: "<heading><dungeon></heading> <soft>挑战 <id>"
    members: "成员：<key><members>"
    time: "剩余时间：<key><time>"
    extraction: "撤离倒计时：<key><time>"
    wave: "第 <key><wave></key>/<waves> 波：还需击败 <key><mobs></key> 个"
    powerups: "强化：<key><powerups>"
    none: "<bad>你不在地牢中。"
  sessions:
    heading: "<heading>挑战数：<count>"
    line: "<key><id></key> <dungeon> <state> <soft>槽位 <slot>，种子 <seed>：<members>"
    active: "<good>进行中"
    extracting: "<good>撤离中"
    ended: "<warn>已结束"
    which: "<bad>你不在任何挑战中，请从 <key>/dungeon sessions</key> 中指定一个。"
    over: "<bad>该挑战已经结束。"
    completed: "<good>已完成挑战 <key><id></key>。"
    failed: "<good>已判定挑战 <key><id></key> 失败。"
  about:
    dungeon: "地牢与你的挑战"
    list: "列出地牢及其传送门"
    status: "查看你的挑战"
    leave: "放弃你的挑战"
    powerup: "选择待领取的强化"
    enter: "从当前位置进入地牢"
    exit: "返回进入时的位置"
    complete: "立即完成一次挑战并发放奖励"
    fail: "判定一次挑战失败"
    sessions: "列出所有挑战"
    gateway: "放置和移除传送门"
    place: "在当前位置放置传送门"
    remove: "移除最近的传送门"
  barrow:
    title: "古冢"
    welcome: "<soft>沿着深色的路走向王墓。侧室可自行冒险探索。"
    hall: "<warn>亡者苏醒。不消灭它们，闸门不会开启。"
    hall-cleared: "<good>闸门崩落了。"
    tomb: "<warn>石棺的盖子缓缓移开。"
    hoard: "<warn>陪葬品自有守卫。"
    nest: "<warn>头顶传来窸窣声。"
    cells: "<warn>囚徒从未获释。"
    shrine: "<good>神龛回应了你。"
    king: "<gold>古冢之王"
    crown: "<gold>古冢之王的王冠"
