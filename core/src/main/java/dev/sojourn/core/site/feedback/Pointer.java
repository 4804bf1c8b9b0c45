package dev.sojourn.core.site.feedback;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.survey.Bearings;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.Comparator;
import java.util.Optional;

/** The line above the hotbar that says what to do next, and where. */
final class Pointer {
  private Pointer() {}

  static Optional<Message> of(SiteView view, Player player) {
    Location from = player.location();
    if (view.tasks().stream().anyMatch(task -> task.isCarriedBy(player.id()))) {
      return Optional.of(
          toward(view.footprint().coordinate().anchor(), from, Message.of("site.pointer.deliver")));
    }
    return view.tasks().stream()
        .filter(task -> !task.isCarried())
        .min(Comparator.comparingDouble(task -> view.locate(task.at()).distanceTo(from)))
        .map(task -> toward(task.at(), from, instruction(task)));
  }

  private static Message instruction(SiteView.Task task) {
    Message what =
        task.contested() ? Message.of("site.pointer.contested") : Terms.of("task", task.kind());
    return task.progress() == 0
        ? what
        : Message.of("site.pointer.progress")
            .with("task", what)
            .with("percent", (int) (task.progress() * 100));
  }

  private static Message toward(BlockPos target, Location from, Message task) {
    return Message.of("site.pointer.line")
        .with("arrow", Bearings.arrow(target, from))
        .with("distance", Bearings.distance(target, from))
        .with("task", task);
  }
}
