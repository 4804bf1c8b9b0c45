package dev.sojourn.runtime.wiring;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.core.dungeon.DungeonContent;
import dev.sojourn.core.dungeon.DungeonPorts;
import dev.sojourn.core.dungeon.DungeonRecords;
import dev.sojourn.core.dungeon.Dungeons;
import dev.sojourn.core.dungeon.addon.Extensions;
import dev.sojourn.core.dungeon.definition.Known;
import dev.sojourn.core.dungeon.studio.Studio;
import dev.sojourn.core.loot.LootTables;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.Node;
import dev.sojourn.formats.jigsaw.JigsawContent;
import dev.sojourn.minestom.MinestomPlatform;
import dev.sojourn.minestom.mob.MobTypes;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import net.minestom.server.potion.PotionEffect;

/** Reads the dungeons from the packs, and starts the dungeon system. */
public final class DungeonSystem implements GameSystem<DungeonContent> {
  private final Extensions extensions;

  DungeonSystem(Extensions extensions) {
    this.extensions = extensions;
  }

  @Override
  public String name() {
    return "dungeons";
  }

  @Override
  public DungeonContent read(Node section, Content content) {

    Known known =
        new Known(
            content.accept(JigsawContent.load(content.packs(), new GameLexicon())),
            extensions.powerups(),
            MobTypes.known(),
            content.items(),
            PotionEffect.values().stream().map(PotionEffect::name).collect(Collectors.toSet()),
            new LootTables(content.packs(), content.items()),
            content.messages());
    return content.accept(DungeonContent.read(content.packs(), known));
  }

  @Override
  public CompletableFuture<Running<DungeonContent>> start(
      DungeonContent content, Foundation foundation) {
    DungeonPorts ports = ports(foundation);
    return Dungeons.load(ports, records(foundation), content, new SplittableRandom())
        .thenCombineAsync(
            Studio.load(
                new Studio.Ports(ports.scheduler(), ports.events(), ports.worlds(), ports.props()),
                foundation.journal(),
                foundation.folder().datapacks()),
            (dungeons, studio) -> open(dungeons, studio, foundation),
            ports.scheduler().global());
  }

  @Override
  public Handle idle(Foundation foundation) {
    return Dungeons.dormant(ports(foundation), records(foundation));
  }

  @Override
  public Message hint() {
    return Message.of("dungeon.hint");
  }

  private Running<DungeonContent> open(Dungeons dungeons, Studio studio, Foundation foundation) {
    Handles beside = new Handles();
    beside.add(foundation.platform().events().on(DungeonEvent.class, extensions::announce));
    foundation.commands().register(beside.add(studio).command());
    foundation.pads().forEach(pad -> dungeons.install(pad.dungeon(), pad.prepare()));
    foundation.commands().register(dungeons.command());
    return new Started(dungeons, beside);
  }

  private static DungeonPorts ports(Foundation foundation) {
    MinestomPlatform platform = foundation.platform();
    return new DungeonPorts(
        platform.scheduler(),
        platform.events(),
        platform.players(),
        platform.worlds(),
        platform.scenery(),
        platform.props(),
        platform.menus(),
        platform.vitals(),
        platform.luggage(),
        platform.mobs(),
        platform.screens(),
        foundation.encounters(),
        foundation::spawn);
  }

  private static DungeonRecords records(Foundation foundation) {
    return new DungeonRecords(
        foundation.journal(),
        foundation.time(),
        foundation.accounts(),
        foundation.activities(),
        foundation.coins(),
        foundation.cooldowns(),
        foundation.parties(),
        foundation.rewards(),
        foundation.effects());
  }

  private record Started(Dungeons dungeons, Handle beside) implements Running<DungeonContent> {
    @Override
    public void reload(DungeonContent content) {
      dungeons.reload(content.dungeons());
    }

    @Override
    public Map<Figure, Long> figures() {
      return Map.of(Figure.ACTIVE_RUNS, (long) dungeons.activeRuns());
    }

    @Override
    public List<Message> status() {
      return List.of(Message.of("dungeon.summary").with("runs", dungeons.activeRuns()));
    }

    @Override
    public void close() {
      dungeons.close();
      beside.close();
    }
  }
}
