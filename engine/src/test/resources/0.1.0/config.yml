# Sojourn's random teleport. /rtp reload reads this again; docs/teleport.md has every key.
rtp:
  cooldown: 30s
  # How long a player must stay put first. Damage, or moving 2 blocks, cancels the teleport.
  warmup: 0s
  # Paid through Vault. With no economy, a player who must pay is refused.
  price: 0
  # What a player sees and hears on landing. The words are messages; the sound may be none.
  arrival: {title: true, action-bar: false, sound: entity.enderman.teleport}
  # Free teleports that nobody asks for, from a reserve of so many ready spots. Add region: NAME
  # for another than the default.
  automatic: {first-join: false, join: false, respawn: false, reserve: 4}
  # More blocks never to land on or in, such as [sand, "#ice", "redstone_ore[lit=true]"].
  hazards: []
  # Land that nobody is sent to, such as [{world: world, shape: {center: [800, -300], radius: 120}}].
  protected: []
  # The first region is the default. A world is named as Bukkit names it; a region that names none
  # is in the main world.
  regions:
    wild:
      shape: {type: circle, center: [0, 0], radius: 4096, min-radius: 256}
      biomes: {deny: ["#ocean", "#river"]}
      # Each hot spot keeps nine chunks loaded. Each cold one was loaded, or generated, once.
      cache: {hot: 10, cold: 50, backlog: 1000}
      # True keeps to chunks that exist already, as on a world that was generated ahead.
      generated-only: false
    # nether:
    #   world: world_nether
    #   shape: {radius: 1024}
    #   permission: sojourn.rtp.nether

# Where cooldowns and learned land are kept: in the SQLite file sojourn.db, unless a URL names a
# database server. A change takes a restart.
storage:
  # PostgreSQL, or jdbc:mariadb:// or jdbc:mysql://.
  # url: jdbc:postgresql://localhost:5432/sojourn
  # The password is read from the environment variable SOJOURN_DB_PASSWORD.
  # user: sojourn
  # Servers that share a database share their cooldowns. Each needs a name of its own, for good.
  server-name: main
