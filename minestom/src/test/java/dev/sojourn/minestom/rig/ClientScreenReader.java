package dev.sojourn.minestom.rig;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.AdvancementsPacket;
import net.minestom.server.network.packet.server.play.ScoreboardObjectivePacket;
import net.minestom.server.network.packet.server.play.TeamsPacket;
import org.jspecify.annotations.Nullable;

/** What a game client would draw from the packets that it was sent, as plain text. */
record ClientScreenReader(MinestomTestClient client) {
  private static final byte REMOVE = 1;

  /** Each line is the prefix of a team. */
  List<String> sidebar() {
    List<String> title = new ArrayList<>();
    Map<String, String> lines = new LinkedHashMap<>();
    for (ServerPacket packet : client.received(ServerPacket.class)) {
      if (packet instanceof ScoreboardObjectivePacket objective) {
        title.clear();
        if (objective.mode() != REMOVE) {
          title.add(plain(objective.objectiveValue()));
        }
      } else if (packet instanceof TeamsPacket team) {
        switch (team.action()) {
          case TeamsPacket.CreateTeamAction made ->
              lines.put(team.teamName(), plain(made.teamPrefix()));
          case TeamsPacket.UpdateTeamAction changed ->
              lines.put(team.teamName(), plain(changed.teamPrefix()));
          case TeamsPacket.RemoveTeamAction _ -> lines.remove(team.teamName());
          default -> {}
        }
      }
    }
    return Stream.concat(title.stream(), lines.values().stream()).toList();
  }

  List<String> toasts() {
    return client.received(AdvancementsPacket.class).stream()
        .flatMap(packet -> packet.advancementMappings().stream())
        .map(added -> plain(Objects.requireNonNull(added.value().displayData()).title()))
        .toList();
  }

  private static String plain(@Nullable Component text) {
    return PlainTextComponentSerializer.plainText().serialize(Objects.requireNonNull(text));
  }
}
