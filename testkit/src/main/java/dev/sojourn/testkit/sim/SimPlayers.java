package dev.sojourn.testkit.sim;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Body;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The simulated players who are online. */
public final class SimPlayers implements Players, Bodies {
  private final Map<UUID, SimPlayer> online = new LinkedHashMap<>();

  SimPlayers() {}

  @Override
  public Optional<Player> find(UUID id) {
    return Optional.ofNullable(online.get(id));
  }

  @Override
  public List<Player> online() {
    return List.copyOf(online.values());
  }

  @Override
  public Optional<Body> capture(Player player) {
    return Optional.of(new Body(player.location(), ((SimPlayer) player).body().encode()));
  }

  void add(SimPlayer player) {
    online.put(player.id(), player);
  }

  void remove(SimPlayer player) {
    online.remove(player.id());
  }

  void quitAll() {
    List.copyOf(online.values()).forEach(SimPlayer::quit);
  }
}
