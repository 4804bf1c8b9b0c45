package dev.sojourn.sites.survey;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Worlds;
import dev.sojourn.sites.relic.SiteKnowledgeService;
import java.util.Set;

/**
 * Early discovery: brushing a suspicious block gives each player its clue once. It never writes the
 * ledger.
 */
public final class SiteClueService {
  private static final Set<String> SUSPICIOUS =
      Set.of("minecraft:suspicious_sand", "minecraft:suspicious_gravel");
  private static final int POINTS = 2;

  /** The messages {@code site.clue.lore.0} and up. */
  private static final int FRAGMENTS = 6;

  private final Worlds worlds;
  private final RecordRepository recordRepository;
  private final SiteKnowledgeService knowledge;
  private final SiteLocator locator;

  public SiteClueService(
      Worlds worlds,
      RecordRepository recordRepository,
      SiteKnowledgeService knowledge,
      SiteLocator locator) {
    this.worlds = worlds;
    this.recordRepository = recordRepository;
    this.knowledge = knowledge;
    this.locator = locator;
  }

  public boolean isSuspicious(String dimension, BlockPos block) {
    return worlds
        .find(dimension)
        .flatMap(world -> world.chunk(block.chunk()))
        .filter(chunk -> SUSPICIOUS.contains(chunk.block(block.x(), block.y(), block.z()).id()))
        .isPresent();
  }

  public void brush(Player player, BlockPos block) {
    String lesson = "clue/" + player.location().world() + "/" + block;
    if (knowledge.hasLearned(player, lesson)) {
      player.tell(Message.of("site.clue.known"));
    } else if (!recordRepository.isAccepting()) {
      player.tell(RecordRepository.UNAVAILABLE);
    } else {
      Message lore = Message.of("site.clue.lore." + Math.floorMod(lesson.hashCode(), FRAGMENTS));
      Commit commit = recordRepository.begin();
      knowledge.teach(commit, player.id(), lesson, POINTS);
      commit
          .then(() -> {
            if (player.isOnline()) {
              player.tell(Message.of("site.clue.found").with("lore", lore).with("points", POINTS));
              locator.locate(player);
            }
          })
          .submit();
    }
  }
}
