package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.command.Page;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.Problem;
import dev.sojourn.formats.jigsaw.template.Direction;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The commands that place, edit, remove and show marks. */
final class MarkControls {
  /** In blocks. */
  private static final int REACH = 4;

  private static final String FACING = "facing";

  private final Marks marks;
  private final Guides guides;
  private final Journal journal;

  MarkControls(Marks marks, Guides guides, Journal journal) {
    this.marks = marks;
    this.guides = guides;
    this.journal = journal;
  }

  /** Places a mark at the author's feet. An entry or connector with no facing gets the author's. */
  void place(Player author, String text) {
    Location at = author.location();
    Mark typed = new Mark(at.world(), at.block(), text);
    MarkerText words = typed.words();
    Map<String, String> options = new HashMap<>(words.options());
    if (Set.of("entry", Wording.CONNECTOR).contains(words.kind())) {
      options.putIfAbsent(FACING, facing(at).id());
    }
    marks
        .inPlaceOf(typed)
        .ifPresentOrElse(
            other -> author.tell(about("taken", other)),
            () ->
                store(
                    author,
                    typed.saying(new MarkerText(words.kind(), words.name(), options)),
                    "placed"));
  }

  /** A bare word renames the nearest mark, {@code key=value} sets, and {@code key=} unsets. */
  void edit(Player author, String changes) {
    withNearest(
        author,
        mark -> {
          MarkerText old = mark.words();
          MarkerText typed = MarkerText.parse(old.kind() + " " + changes).orElseThrow();
          Map<String, String> options = new HashMap<>(old.options());
          options.putAll(typed.options());
          options.values().removeIf(String::isEmpty);
          String name = typed.name().isEmpty() ? old.name() : typed.name();
          store(author, mark.saying(new MarkerText(old.kind(), name, options)), "edited");
        });
  }

  void remove(Player author) {
    withNearest(
        author,
        mark -> {
          journal.attempt(author, commit -> marks.remove(commit, mark), about("removed", mark));
          guides.show(author);
        });
  }

  void show(Player author, Page page) {
    List<Mark> near = marks.near(author.location(), Guides.RANGE);
    author.tell(
        Message.of("studio.mark.heading")
            .with("count", near.size())
            .with("distance", Guides.RANGE));
    page.tell(author, near.stream().map(mark -> about("line", mark)).toList(), "/room show");
    guides.show(author);
  }

  void hide(Player author) {
    guides.hide(author);
    author.tell(Message.of("studio.mark.hidden"));
  }

  private void store(Player author, Mark mark, String outcome) {
    for (Problem warning : Wording.check(mark.words())) {
      author.tell(
          Message.of("studio.mark.warning")
              .with("option", warning.path())
              .with("reason", warning.message()));
    }
    journal.attempt(author, commit -> marks.put(commit, mark), about(outcome, mark));
    guides.show(author);
  }

  private void withNearest(Player author, Consumer<Mark> action) {
    marks.near(author.location(), REACH).stream()
        .findFirst()
        .ifPresentOrElse(
            action, () -> author.tell(Message.of("studio.mark.none-near").with("distance", REACH)));
  }

  /** A yaw of 0 looks south, and it grows clockwise. */
  private static Direction facing(Location at) {
    return Direction.HORIZONTAL.get(Math.floorMod(Math.round(at.yaw() / 90) + 2, 4));
  }

  private static Message about(String key, Mark mark) {
    return Message.of("studio.mark." + key)
        .with("text", mark.text())
        .with("place", mark.pos().toString());
  }
}
