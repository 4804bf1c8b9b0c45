site:
  hint: "<key>/site locate</key> leads to a ruin that you can wake, for a relic."
  summary: "Sites: <key><active></key> active, <key><records></key> in the ledger, <key><types></key> types"
  welcome: "<soft>Put the charm in your off hand. Right-click your compass to find a ruin, then your spyglass to survey it."
  bearing: "<distance> blocks <wind>, at <at>"
  device:
    - "<heading><site></heading>"
    - "<soft>Right-click the plate to wake it"
  bar: "<site>: <phase>, stability <stability>%, <done>/<total>"
  woke:
    - "<good><key><site></key> wakes.</good> <warn><warning></warn>"
    - "Resonance: <key><state></key> (<pattern>). <effect>"
    - "<soft>Follow the arrow to each node before stability runs out. /site retreat gets you out."
  enlisted:
    - "<good>You join your party at <key><site></key>.</good> <warn><warning></warn>"
    - "Resonance: <key><state></key> (<pattern>). <effect>"
  come-back: "<warn>Nobody is at <key><site></key>. Be back at <at> within <time>, or it ends as a retreat."
  goes-on: "<good>Your work at <key><site></key> goes on.</good> <soft>/site status shows what is left."
  objective-done: "<good>Objective <key><done></key> of <total> is done."
  empty-handed: "<soft>You take nothing from it."
  learned: "<good>You gain <key><points></key> knowledge.</good> <soft><knowledge>"
  knowledge: "Knowledge: <points> (level <level>)"
  loadout: "Off hand: <attunement>. Posture: <key><posture></key>. <knowledge>."
  no-charm: "no charm or relic"
  posture-set: "<good>Your posture is <key><posture></key>.</good> <soft>It counts when you next wake a site."
  help:
    site: "Find, survey and wake the world's ruins"
    locate: "Point your compass to the nearest ruin"
    survey: "Survey the ruin where you stand"
    activate: "Wake the site that you last surveyed"
    status: "Show your site's open nodes, or your loadout"
    posture: "Choose to stabilize or to breach"
    retreat: "End your site, and keep your finds"
    mark: "Put an author marker here"
    unmark: "Remove the nearest author marker"
    list: "List the ledger"
    abort: "End an active site as a retreat"
    reset: "Let a site be woken again now"
  locate:
    found: "<good>The needle turns to <key><site></key>: <bearing>.</good> <soft>Survey it there with your spyglass."
    spent: "<warn>The needle finds only <key><site></key>, which cannot be woken now: <bearing>."
    none: "<bad>The needle finds no ruin near here.</bad> <soft>Travel on, or try /rtp."
  survey:
    found:
      - "<good>Surveyed <key><site></key>.</good> Its anchor is <bearing>."
      - "<soft>Reference: <reference>"
    reading: "Pressure: <key><pressure></key>. Objectives: <key><total></key>. With what you hold it would be <key><state></key>. <effect>"
    how: "<soft>To wake it, right-click the plate at the anchor, or within <range> blocks use your <item> or <key>/site activate</key>."
    cost: "<soft>It asks for an offering: <cost>."
    nothing: "<bad>There is no ruin to survey here.</bad> <soft>Your compass, or /site locate, leads to one."
    failed: "<bad>The land here could not be read. The server's log has the details."
  clue:
    found: "<good>You brush out a clue:</good> <i><lore></i> <soft>(+<points> knowledge)"
    known: "<soft>This block has nothing more to tell you."
    lore:
      0: "A filter in the off hand calms the blight."
      1: "Those who breached the shrine with a sundering relic came back rich, or not at all."
      2: "The diggers braced their shafts with clockwork, and never forced them."
      3: "The dead of the hold keep away from lanterns."
      4: "Only the learned can lull a haunting, and only with an arcane relic."
      5: "A ruin fails faster for each guardian left standing."
  refused:
    unsurveyed: "<bad>You have surveyed no site.</bad> <soft>Use your spyglass at a ruin, or /site survey."
    malformed: "<bad><key><reference></key> is not a reference.</bad> <soft>One looks like type/chunk/serial, and a survey shows it."
    unknown: "<bad>No site has the reference <key><reference></key>: it is stale, or was never given.</bad> <soft>Survey the ruin again."
    type-removed: "<bad>This site's type, <key><type></key>, is no longer on this server.</bad> <soft>Its record is kept."
    already-active: "<bad>This site is already active."
    holds-another: "<bad>You or your party already hold another site.</bad> <soft>Finish it, or use /site retreat."
    resting: "<bad>This site is resting. It can be woken again in <key><time></key>."
    spent: "<bad>This site is spent, and will not wake again."
    other-dimension: "<bad>That site is in another dimension: <key><dimension></key>."
    too-far: "<bad>You are too far away. Come within <key><range></key> blocks of the anchor: <bearing>."
    overlap: "<bad>This site overlaps another that is active. Wait for that one to end."
    cost: "<bad>Waking this site costs <key><cost></key>, which you do not have."
    no-ground: "<bad>There is too little safe ground around this anchor for a site."
  status:
    idle: "<soft>You are working no site. Your compass, or /site locate, leads to one."
    pending: "<soft>You are working no site. You last surveyed <reference>"
    active:
      - "<heading><headline></heading>"
      - "Resonance: <key><state></key> (<pattern>). Guardians: <key><guardians></key>."
      - "<soft>Reference: <reference>"
    node: "<key><task></key>: <bearing>"
  list:
    heading: "<heading>Sites in the ledger: <count></heading> <soft>(page <page> of <pages>)"
    line: "<reference> <key><lifecycle></key> <soft>in <dimension> at <at>"
    resting: "<reference> <key><lifecycle></key> <soft>in <dimension> at <at>, resting for <time>"
  mark:
    set: "<good>Marked <key><type></key> at <at>.</good> <soft>A survey nearby now finds it."
    no-footing: "<bad>Stand on safe ground in the open world to mark a site."
    none: "<bad>There is no marker within <range> blocks."
    removed: "<good>Removed the marker at <at>.</good> <soft>A record made from it stays in the ledger."
  admin:
    which: "<bad>Give a reference from /site list, or stand at the site."
    not-active: "<bad><key><reference></key> is not active."
    aborted: "<good>Aborted <key><reference></key>. Its members keep their finds."
    abort-first: "<bad><key><reference></key> is active. Use /site abort first."
    reset: "<good><key><reference></key> can be woken again."
  pointer:
    line: "<key><arrow> <distance> m</key>  <task>"
    progress: "<task> <good><percent>%"
    contested: "<warn>Drive the guardians from the ring</warn>"
    deliver: "Carry the core to the anchor"
  task:
    channel: "Hold the ring to channel"
    excavate: "Brush the mound"
    warden: "Defeat the warden"
    carry: "Stand by the core to lift it"
  objective:
    channel: "<aqua>Channel"
    excavate: "<yellow>Excavate"
    warden: "<red>Warden"
    carry: "<light_purple>Core"
  phase:
    onset: "Onset"
    surge: "Surge"
    critical: "Critical"
  omen:
    surge: "<warn>The ruin fights back harder"
    critical: "<bad>It is coming apart: finish, or retreat"
  pressure:
    contamination: "contamination"
    tremor: "tremor"
    haunting: "haunting"
  warning:
    contamination: "Keep off the spreading blight."
    tremor: "Step off the red marks."
    haunting: "The anchor and finished nodes keep the dark away."
  resonance:
    dormant: "Dormant"
    tuned: "Tuned"
    overloaded: "Overloaded"
  effect:
    dormant: "Another charm or relic in your off hand, or /site posture, may change that."
    tuned: "The pressure is slower."
    overloaded: "The pressure is quicker, and the reward greater."
  tendency:
    filter: "Filter"
    sunder: "Sunder"
  lean:
    mechanical: "Mechanical"
    arcane: "Arcane"
  posture:
    stabilize: "Stabilize"
    breach: "Breach"
  ending:
    completed: "<good>You completed <key><site></key>: <done> of <total> objectives."
    retreat: "<warn>You retreated from <key><site></key>, with <done> of <total> objectives done."
    collapse: "<bad><key><site></key> collapsed, with <done> of <total> objectives done."
  ending-title:
    completed: "<good>Site recovered"
    retreat: "<warn>Retreat"
    collapse: "<bad>Collapse"
  charm:
    name: "<aqua>Surveyor's Charm"
    lore: "Hold it in your off hand as you wake a site."
  relic:
    name:
      damaged: "<gray>Damaged Relic of <site>"
      sound: "<aqua>Relic of <site>"
      pristine: "<gold>Pristine Relic of <site>"
    attunement: "<key><tendency></key>, <key><lean></key>"
    state: "Resonance: <state>"
    pattern: "Pattern: <pattern>"
    origin: "Origin: <reference>"
    unread: "<i>More knowledge would tell you more."
  goods:
    item: "<count> × <item>"
    coins: "<coins> coins"
  wind:
    north: "north"
    north_east: "north-east"
    east: "east"
    south_east: "south-east"
    south: "south"
    south_west: "south-west"
    west: "west"
    north_west: "north-west"
  type:
    blighted-shrine: "Blighted Shrine"
    trembling-dig: "Trembling Dig"
    haunted-hold: "Haunted Hold"
  warden:
    blighted-shrine: "<dark_green>Keeper of the Blight"
    trembling-dig: "<gold>The Last Foreman"
    haunted-hold: "<dark_red>The Castellan"
    sentry: "<red>Sleepless Sentry"
    shade: "<gray>Shade"
