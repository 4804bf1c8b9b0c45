package dev.sojourn.core.dungeon.command;

import dev.sojourn.core.command.Page;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.session.BestTime;
import dev.sojourn.core.dungeon.session.BestTimes;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The handlers of {@code /dungeon top}. */
public final class Leaderboard {
  private final Definitions definitions;
  private final BestTimes times;
  private final Journal journal;

  public Leaderboard(Definitions definitions, BestTimes times, Journal journal) {
    this.definitions = definitions;
    this.times = times;
    this.journal = journal;
  }

  /** Shows the dungeon that is named, or else every one that has a time. */
  void show(Sender sender, Optional<String> named, Page page) {
    List<String> ranked =
        named
            .map(Stream::of)
            .orElseGet(() -> definitions.all().stream().map(Definition::id))
            .filter(id -> !times.of(id).isEmpty())
            .toList();
    if (ranked.isEmpty()) {
      sender.tell(Message.of("dungeon.top.none"));
    }
    List<Message> lines = new ArrayList<>();
    for (String dungeon : ranked) {
      lines.add(Message.of("dungeon.top.heading").with("dungeon", definitions.title(dungeon)));
      int place = 1;
      for (BestTime best : times.of(dungeon)) {
        lines.add(
            Message.of("dungeon.top.line")
                .with("place", place++)
                .with("time", best.time())
                .with("team", best.names()));
      }
    }
    page.tell(sender, lines, "/dungeon top page");
  }

  List<String> dungeonIds() {
    return times.dungeons();
  }

  /** Removes the time at a leaderboard position, counted from 1. */
  void remove(Sender sender, String dungeon, int place) {
    List<BestTime> shown = times.of(dungeon);
    Message title = definitions.title(dungeon);
    if (place > shown.size()) {
      sender.tell(
          Message.of("dungeon.top.no-such-place").with("dungeon", title).with("place", place));
      return;
    }
    BestTime time = shown.get(place - 1);
    journal.attempt(
        sender,
        commit -> times.remove(commit, dungeon, time),
        Message.of("dungeon.top.removed")
            .with("dungeon", title)
            .with("time", time.time())
            .with("team", time.names()));
  }
}
