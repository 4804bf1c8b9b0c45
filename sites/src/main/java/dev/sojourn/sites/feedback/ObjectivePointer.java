package dev.sojourn.sites.feedback;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.survey.CompassBearings;
import dev.sojourn.sites.type.SiteMessages;
import java.util.Comparator;
import java.util.Optional;

/** The line above the hotbar that says what to do next, and where. */
final class ObjectivePointer {
  private ObjectivePointer() {}

  static Optional<Message> of(SiteClientView view, Player player) {
    Location from = player.location();
    if (view.tasks().stream().anyMatch(openNode -> openNode.isCarriedBy(player.id()))) {
      return Optional.of(
          toward(view.footprint().coordinate().anchor(), from, Message.of("site.pointer.deliver")));
    }
    return view.tasks().stream()
        .filter(openNode -> !openNode.isCarried())
        .min(Comparator.comparingDouble(openNode -> view.locate(openNode.at()).distanceTo(from)))
        .map(openNode -> toward(openNode.at(), from, instruction(openNode)));
  }

  private static Message instruction(SiteClientView.OpenNode openNode) {
    Message what =
        openNode.contested()
            ? Message.of("site.pointer.contested")
            : SiteMessages.of("task", openNode.kind());
    return openNode.progress() == 0
        ? what
        : Message.of("site.pointer.progress")
            .with("task", what)
            .with("percent", (int) (openNode.progress() * 100));
  }

  private static Message toward(BlockPos target, Location from, Message openNode) {
    return Message.of("site.pointer.line")
        .with("arrow", CompassBearings.arrow(target, from))
        .with("distance", CompassBearings.distance(target, from))
        .with("task", openNode);
  }
}
