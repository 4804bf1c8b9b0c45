package dev.sojourn.sites.command;

import dev.sojourn.common.command.CommandArguments;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.GameWorlds;
import dev.sojourn.sites.ledger.SiteCoordinate;
import dev.sojourn.sites.placement.WalkableTerrain;
import dev.sojourn.sites.survey.CompassBearings;
import dev.sojourn.sites.survey.SiteCandidate;
import dev.sojourn.sites.survey.SiteCandidateFinder;
import dev.sojourn.sites.survey.SiteMarkerRepository;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.incendo.cloud.Command;

/** {@code /site mark} and {@code /site unmark}. */
public final class SiteMarkerCommands {
  private final Supplier<SiteTypeRegistry> types;
  private final SiteMarkerRepository markers;
  private final GameWorlds worlds;
  private final RecordRepository recordRepository;

  public SiteMarkerCommands(
      Supplier<SiteTypeRegistry> types,
      SiteMarkerRepository markers,
      GameWorlds worlds,
      RecordRepository recordRepository) {
    this.types = types;
    this.markers = markers;
    this.worlds = worlds;
    this.recordRepository = recordRepository;
  }

  public List<Command.Builder<Player>> forms() {
    return List.of(
        SiteAdminCommands.sub("mark")
            .required(CommandArguments.choice("type", sender -> types.get().ids()))
            .senderType(Player.class)
            .handler(context -> mark(context.sender(), context.get("type"))),
        SiteAdminCommands.sub("unmark")
            .senderType(Player.class)
            .handler(context -> unmark(context.sender())));
  }

  private void mark(Player author, String type) {
    Location place = author.location();
    WalkableTerrain terrain = WalkableTerrain.of(worlds, place.world());
    Optional<BlockPos> anchor =
        terrain
            .safeSpotNear(place.block())
            .filter(unused -> !worlds.isInstanceWorld(place.world()));
    if (anchor.isEmpty()) {
      author.tell(Message.of("site.mark.no-footing"));
      return;
    }
    Message done =
        Message.of("site.mark.set")
            .with("type", type)
            .with("at", CompassBearings.coordinates(anchor.get()));
    recordRepository.commitAndReply(
        author,
        commit ->
            markers.mark(
                commit,
                new SiteCoordinate(place.world(), anchor.get()),
                type,
                terrain.biome(anchor.get()).orElseThrow()),
        done);
  }

  private void unmark(Player author) {
    List<SiteCandidate> near = markers.near(author.location(), SiteCandidateFinder.SURVEY_RANGE);
    if (near.isEmpty()) {
      author.tell(Message.of("site.mark.none").with("range", SiteCandidateFinder.SURVEY_RANGE));
      return;
    }
    SiteCoordinate at = near.getFirst().coordinate();
    recordRepository.commitAndReply(
        author,
        commit -> markers.unmark(commit, at),
        Message.of("site.mark.removed").with("at", CompassBearings.coordinates(at.anchor())));
  }
}
