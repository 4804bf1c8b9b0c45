package dev.sojourn.authoring.studio;

import dev.sojourn.common.command.ChatPage;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.formats.document.ConfigProblem;
import dev.sojourn.formats.jigsaw.template.BlockDirection;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The commands that place, edit, remove and show marks. */
final class StudioMarkCommands {
  /** In blocks. */
  private static final int REACH = 4;

  private static final String FACING = "facing";

  private final StudioMarkRepository marks;
  private final StudioMarkDisplay display;
  private final RecordRepository records;

  StudioMarkCommands(
      StudioMarkRepository marks, StudioMarkDisplay display, RecordRepository records) {
    this.marks = marks;
    this.display = display;
    this.records = records;
  }

  /** Places a mark at the author's feet. An entry or connector with no facing gets the author's. */
  void place(Player author, String text) {
    Location at = author.location();
    StudioMark typed = new StudioMark(at.world(), at.block(), text);
    MarkerText parsed = typed.markerText();
    Map<String, String> options = new HashMap<>(parsed.options());
    if (Set.of("entry", MarkTextReader.CONNECTOR).contains(parsed.kind())) {
      options.putIfAbsent(FACING, facing(at).id());
    }
    marks
        .atSameBlock(typed)
        .ifPresentOrElse(
            other -> author.tell(markMessage("taken", other)),
            () ->
                store(
                    author,
                    typed.withText(new MarkerText(parsed.kind(), parsed.name(), options)),
                    "placed"));
  }

  /** A bare word renames the nearest mark, {@code key=value} sets, and {@code key=} unsets. */
  void edit(Player author, String changes) {
    withNearest(
        author,
        mark -> {
          MarkerText old = mark.markerText();
          MarkerText typed = MarkerText.parse(old.kind() + " " + changes).orElseThrow();
          Map<String, String> options = new HashMap<>(old.options());
          options.putAll(typed.options());
          options.values().removeIf(String::isEmpty);
          String name = typed.name().isEmpty() ? old.name() : typed.name();
          store(author, mark.withText(new MarkerText(old.kind(), name, options)), "edited");
        });
  }

  void remove(Player author) {
    withNearest(
        author,
        mark -> {
          records.commitAndReply(
              author, commit -> marks.remove(commit, mark), markMessage("removed", mark));
          display.show(author);
        });
  }

  void show(Player author, ChatPage page) {
    List<StudioMark> near = marks.near(author.location(), StudioMarkDisplay.RANGE);
    author.tell(
        Message.of("studio.mark.heading")
            .with("count", near.size())
            .with("distance", StudioMarkDisplay.RANGE));
    page.tell(author, near.stream().map(mark -> markMessage("line", mark)).toList(), "/room show");
    display.show(author);
  }

  void hide(Player author) {
    display.hide(author);
    author.tell(Message.of("studio.mark.hidden"));
  }

  private void store(Player author, StudioMark mark, String outcome) {
    for (ConfigProblem warning : MarkTextReader.check(mark.markerText())) {
      author.tell(
          Message.of("studio.mark.warning")
              .with("option", warning.path())
              .with("reason", warning.message()));
    }
    records.commitAndReply(author, commit -> marks.put(commit, mark), markMessage(outcome, mark));
    display.show(author);
  }

  private void withNearest(Player author, Consumer<StudioMark> action) {
    marks.near(author.location(), REACH).stream()
        .findFirst()
        .ifPresentOrElse(
            action, () -> author.tell(Message.of("studio.mark.none-near").with("distance", REACH)));
  }

  /** A yaw of 0 looks south, and it grows clockwise. */
  private static BlockDirection facing(Location at) {
    return BlockDirection.HORIZONTAL.get(Math.floorMod(Math.round(at.yaw() / 90) + 2, 4));
  }

  private static Message markMessage(String key, StudioMark mark) {
    return Message.of("studio.mark." + key)
        .with("text", mark.text())
        .with("place", mark.pos().toString());
  }
}
