dungeon:
  entered: "You enter <key><dungeon></key>. <soft>/dungeon leave gives up the run."
  joined: "<key><player></key> has joined the run."
  parted: "<key><player></key> has left the run."
  extraction: "<good><dungeon> is cleared. Stay inside: you are taken out in <key><time></key>."
  hint: "Stand in the purple gateway near the spawn to enter a dungeon. <key>/dungeon list</key> says where it is."
  summary: "Dungeons: <key><runs></key> active runs"
  title:
    entered: "<heading><dungeon>"
    completed: "<good>Completed"
    failed: "<bad>Failed"
  bar:
    time: "<dungeon> <soft>-</soft> <key><time>"
    extraction: "<good>Extraction in <key><time>"
  ending:
    completed: "<good>Your run of <key><dungeon></key> is complete."
    timed-out: "<bad>Time ran out in <key><dungeon></key>."
    abandoned: "<bad>Your run of <key><dungeon></key> ended, because nobody came back to it."
    stopped: "<bad>An operator ended your run of <key><dungeon></key>."
    broken: "<bad>Your run of <key><dungeon></key> ended, because the dungeon changed or was damaged."
  exit:
    forfeited: "You have left <key><dungeon></key>."
    died: "<bad>You died, and your run of <key><dungeon></key> is over."
    fell: "<bad>You fell out of <key><dungeon></key>, and your run is over."
    removed: "<warn>You were moved out of <key><dungeon></key>, so your run is over."
    blocked: "<warn>The way back is blocked. Trying again."
    stray: "<warn>You are in no run here, so you were sent to the spawn."
  lives:
    left: "<warn>You died. Lives left: <key><lives></key>."
  refused:
    unknown: "<bad>This gateway leads to a dungeon that no longer exists."
    spectator: "<bad>Spectators cannot enter a dungeon."
    closing: "<bad>The last run here is just ending. Step off and on again."
    unbuilt: "<bad>The dungeon could not be built. The server's log says why."
    unsafe: "<bad>The dungeon has no safe place to arrive. The server's log says more."
    not-moved: "<bad>You could not be moved into the dungeon."
    timed-out: "<bad>The dungeon took too long to get ready. Try again."
    cancelled: "Your entry was called off."
  portal:
    charging: "<light_purple><done></light_purple><dark_gray><left>"
    return-label: "<good>Way out</good><newline><soft>Gives up the run"
    sealed-label: "<bad>Sealed"
    sealed: "<bad>This portal is sealed: the dungeon has to be completed."
  gateway:
    label: "<heading><dungeon></heading><newline><difficulty><newline><soft>Stand here to enter"
    dead-label: "<bad><id> is not defined"
    placed: "<good>Placed a gateway to <key><dungeon></key> at <place>."
    crowded: "<bad>That is too close to the gateway at <key><place></key>."
    inside: "<bad>A way in cannot be in the dungeon world."
    removed: "<good>Removed the gateway to <key><dungeon></key> at <place>."
    none-near: "<bad>There is no gateway within <key><distance></key> blocks."
  difficulty:
    common: "<white>Common"
    uncommon: "<green>Uncommon"
    rare: "<aqua>Rare"
    epic: "<light_purple>Epic"
    legendary: "<gold>Legendary"
    unique: "<red>Unique"
  mode:
    common: "common"
    timed: "timed"
    rogue-like: "rogue-like"
    must-complete: "must be completed"
    hazard: "hazardous"
  offer:
    title: "Choose a powerup"
    choice: "<key><powerup>"
    effect: "<soft><effect>"
    level: "<powerup> <level>/<max>"
    picked: "<good>You gain <key><powerup></key>."
    reminder: "A powerup is waiting: <click:run_command:'/dungeon powerup'><key>/dungeon powerup</key></click> shows the choice again."
    none: "<bad>No powerup is waiting for you."
  powerup:
    sojourn:
      vitality_surge:
        name: "Vitality Surge"
        effect: "Heals three hearts at once."
      reapers_mending:
        name: "Reaper's Mending"
        effect: "Each kill heals you."
      iron_resolve:
        name: "Iron Resolve"
        effect: "Resistance for three seconds when you are hurt."
      windstep:
        name: "Windstep"
        effect: "Speed for the rest of the run."
      bloodlust:
        name: "Bloodlust"
        effect: "Each kill gives Strength for five seconds."
      thornmail:
        name: "Thornmail"
        effect: "When you are hurt, so are the enemies around you."
      chain_spark:
        name: "Chain Spark"
        effect: "Your blows leap to other enemies, at half strength."
      executioner:
        name: "Executioner"
        effect: "Your blows finish off the badly wounded."
      grave_burst:
        name: "Grave Burst"
        effect: "Those you kill burst, and hurt the enemies around them."
      frostbite:
        name: "Frostbite"
        effect: "Your blows slow an enemy for three seconds."
      second_wind:
        name: "Second Wind"
        effect: "At three hearts or less, a wound starts fast Regeneration."
      hunters_sight:
        name: "Hunter's Sight"
        effect: "Enemies near you glow through walls."
      stoneward:
        name: "Stoneward"
        effect: "Golden hearts, renewed every twenty seconds."
      hearthlight:
        name: "Hearthlight"
        effect: "With no enemy near, you and those beside you heal."
  list:
    heading: "<heading>Dungeons"
    line: "<key><dungeon></key> <soft>(<id>)</soft> <difficulty><soft>; <modes>"
    gateway: "<soft>  Gateway at <place>"
    none: "This server has no dungeons."
  status:
    heading: "<heading><dungeon></heading> <soft>run <id>"
    members: "Members: <key><members>"
    time: "Time left: <key><time>"
    extraction: "Extraction in <key><time>"
    wave: "Wave <key><wave></key> of <waves>: <key><mobs></key> to defeat"
    powerups: "Powerups: <key><powerups>"
    none: "<bad>You are not in a dungeon."
  sessions:
    heading: "<heading>Runs: <count>"
    line: "<key><id></key> <dungeon> <state> <soft>slot <slot>, seed <seed>: <members>"
    active: "<good>active"
    extracting: "<good>extracting"
    ended: "<warn>ended"
    which: "<bad>You are in no run. Name one from <key>/dungeon sessions</key>."
    over: "<bad>That run has ended already."
    completed: "<good>Completed run <key><id></key>."
    failed: "<good>Failed run <key><id></key>."
  about:
    dungeon: "Dungeons and your run"
    list: "List the dungeons and their gateways"
    status: "Show your run"
    leave: "Give up your run"
    powerup: "Choose a waiting powerup"
    enter: "Enter a dungeon from where you stand"
    exit: "Return to where you entered"
    complete: "Complete a run at once, with its reward"
    fail: "Fail a run"
    sessions: "List all runs"
    gateway: "Place and remove gateways"
    place: "Place a gateway where you stand"
    remove: "Remove the nearest gateway"
  barrow:
    title: "The Barrow"
    welcome: "<soft>Follow the dark path to the king's tomb. The side rooms are yours to risk."
    hall: "<warn>The dead stir. The gate will not open while they walk."
    hall-cleared: "<good>The gate crumbles."
    tomb: "<warn>The lid of the sarcophagus grinds aside."
    hoard: "<warn>The grave goods have guards."
    nest: "<warn>Something rustles overhead."
    cells: "<warn>The prisoners were never let go."
    shrine: "<good>The shrine answers."
    king: "<gold>The Barrow King"
    crown: "<gold>Crown of the Barrow King"
