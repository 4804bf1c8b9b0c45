package dev.sojourn.core.site.command;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.site.host.Land;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.survey.AuthorMarkers;
import dev.sojourn.core.site.survey.Bearings;
import dev.sojourn.core.site.survey.Host;
import dev.sojourn.core.site.survey.Hosts;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code /site mark} and {@code /site unmark}. */
public final class MarkerControls {
  private final Supplier<SiteTypes> types;
  private final AuthorMarkers markers;
  private final Worlds worlds;
  private final SafetyRule safety;
  private final Journal journal;

  public MarkerControls(
      Supplier<SiteTypes> types,
      AuthorMarkers markers,
      Worlds worlds,
      SafetyRule safety,
      Journal journal) {
    this.types = types;
    this.markers = markers;
    this.worlds = worlds;
    this.safety = safety;
    this.journal = journal;
  }

  public Command addTo(Command site) {
    Argument<String> type = Argument.choice("type", sender -> types.get().ids());
    return site.sub(
            LedgerControls.sub("mark")
                .takes(type)
                .runsForPlayer((player, given) -> mark(player, given.get(type))))
        .sub(LedgerControls.sub("unmark").runsForPlayer((player, given) -> unmark(player)));
  }

  private void mark(Player author, String type) {
    Location place = author.location();
    Land land = new Land(safety, worlds.find(place.world()).orElseThrow()::chunk);
    Optional<BlockPos> anchor =
        land.footingNear(place.block()).filter(unused -> !place.world().equals(Scenery.VOID_WORLD));
    if (anchor.isEmpty()) {
      author.tell(Message.of("site.mark.no-footing"));
      return;
    }
    Message done =
        Message.of("site.mark.set")
            .with("type", type)
            .with("at", Bearings.coordinates(anchor.get()));
    LedgerControls.change(
        journal,
        author,
        done,
        commit ->
            markers.mark(
                commit,
                new SiteCoordinate(place.world(), anchor.get()),
                type,
                land.biome(anchor.get()).orElseThrow()));
  }

  private void unmark(Player author) {
    List<Host> near = markers.near(author.location(), Hosts.SURVEY_RANGE);
    if (near.isEmpty()) {
      author.tell(Message.of("site.mark.none").with("range", Hosts.SURVEY_RANGE));
      return;
    }
    SiteCoordinate at = near.getFirst().coordinate();
    LedgerControls.change(
        journal,
        author,
        Message.of("site.mark.removed").with("at", Bearings.coordinates(at.anchor())),
        commit -> markers.unmark(commit, at));
  }
}
