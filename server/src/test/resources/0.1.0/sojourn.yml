# Sojourn's settings. A key that is left out takes the default that is shown here.
# "/sojourn reload" applies changes, except to "server", "storage", "play" and "metrics".

server:
  # The address to listen on. By default all of them, or only 127.0.0.1 with --offline.
  # bind: 0.0.0.0
  port: 25565
  motd: A Sojourn server
  max-players: 100
  # In chunks.
  view-distance: 8
  # The seed of the generated world, used on the first start only. By default a random one.
  # seed: 1
  # With --offline anyone can take any name, so other machines are shut out unless this is true.
  allow-public-offline: false
  # Behind a Velocity proxy with modern forwarding: its secret. The proxy then checks accounts.
  # velocity-secret: change-me

# Where the data is kept: in the SQLite file sojourn.db, unless a URL names a database server.
# A change takes a restart. To bring the data along, back it up first and restore it after.
storage:
  # PostgreSQL, or jdbc:mariadb:// or jdbc:mysql://.
  # url: jdbc:postgresql://localhost:5432/sojourn
  # The password is read from the environment variable SOJOURN_DB_PASSWORD.
  # user: sojourn
  # Servers that share a database share their players. Each needs a name of its own, for good.
  server-name: main

play:
  pvp: false
  keep-inventory: true
  starting-coins: 100
  # What a new player is given. Armour is put on.
  kit:
    - iron_sword
    - spyglass
    - brush
    - compass
    - {item: bread, count: 32}
    - iron_helmet
    - iron_chestplate
    - iron_leggings
    - iron_boots

access:
  # Lets in only operators and those on the list of "/whitelist add".
  whitelist: false
  # Everyone is in the group "default". A node may end in ".*", and a leading "-" denies it.
  groups:
    default:
      permissions: []
    # builder:
    #   inherits: [default]
    #   permissions: [sojourn.build, sojourn.gamemode, -sojourn.back]
  # The further groups of players, by name or UUID.
  players: {}
    # Name: [builder]

# For monitoring, on this machine only: /metrics for Prometheus, and /health.
metrics:
  enabled: false
  port: 9225

# Random teleport. docs/teleport.md has every key.
rtp:
  enabled: true
  cooldown: 30s
  # How long a player must stay put first. Damage, or moving 2 blocks, cancels the teleport.
  warmup: 0s
  # In coins.
  price: 0
  # What a player sees and hears on landing. The words are messages; the sound may be none.
  arrival: {title: true, action-bar: false, sound: entity.enderman.teleport}
  # Free teleports that nobody asks for, from a reserve of so many ready spots. Add region: NAME
  # for another than the default.
  automatic: {first-join: false, join: false, respawn: false, reserve: 4}
  # More blocks never to land on or in, such as [sand, "#ice", "redstone_ore[lit=true]"].
  hazards: []
  # Land that nobody is sent to, such as [{world: overworld, shape: {center: [800, -300], radius: 120}}].
  protected: []
  # With no regions, the generated world gets the one below, and an imported world gets wild, nether
  # and end, each over the finished chunks of its dimension. The first region is the default.
  regions:
    # wild:
    #   world: overworld
    #   shape: {type: circle, center: [0, 0], radius: 4096, min-radius: 256, distribution: flat}
    #   vertical: surface
    #   biomes: {deny: ["#ocean", "#river"]}
    #   cache: {hot: 10, cold: 50, backlog: 1000, personal: 0}
    #   generated-only: false
    #   follow-border: false

# Events on the world's ruins. Their types come from datapacks: see docs/site-types.md.
sites:
  enabled: true

dungeons:
  # Dungeons are defined in datapacks. See docs/dungeons.md.
  enabled: true
