package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.platform.Futures;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The commands that write to the pack. Each author has one save under way at most. */
final class SaveControls implements Handle {
  private static final Logger LOG = LoggerFactory.getLogger(SaveControls.class);

  private final Marks marks;
  private final Selections selections;
  private final StudioPack pack;
  private final Worlds worlds;
  private final Scheduler scheduler;
  private final Map<UUID, Handles> underWay = new HashMap<>();

  SaveControls(
      Marks marks, Selections selections, StudioPack pack, Worlds worlds, Scheduler scheduler) {
    this.marks = marks;
    this.selections = selections;
    this.pack = pack;
    this.worlds = worlds;
    this.scheduler = scheduler;
  }

  void save(Player author, String typed, boolean replace) {
    Optional<Region> selected = selections.of(author);
    if (selected.isEmpty()) {
      author.tell(Message.of("studio.corner.none"));
    } else if (selected.get().isTooLarge()) {
      author.tell(
          selected.get().describe("studio.corner.too-large").with("limit", Region.LONGEST_SIDE));
    } else {
      begin(author, typed, (id, held) -> saveRoom(id, selected.get(), replace, held));
    }
  }

  void draft(Player author, String typed, boolean replace) {
    Message done = Message.of("studio.save.drafted");
    begin(
        author,
        typed,
        (id, held) ->
            CompletableFuture.supplyAsync(
                () -> outcome(id, pack.saveDungeon(id, replace), done), scheduler.offThread()));
  }

  @Override
  public void close() {
    underWay.values().forEach(Handle::close);
  }

  /**
   * A save that ends with a message for the author. It adds the resources that it acquires to
   * {@code held}.
   */
  private interface Job {
    CompletableFuture<Message> start(RoomId id, Handles held);
  }

  private void begin(Player author, String typed, Job job) {
    Optional<RoomId> id = RoomId.parse(typed);
    if (id.isEmpty()) {
      author.tell(Message.of("studio.save.bad-id").with("id", Names.quote(typed)));
    } else if (underWay.containsKey(author.id())) {
      author.tell(Message.of("studio.save.busy"));
    } else {
      Handles held = new Handles();
      Consumer<Message> finish =
          message -> {
            underWay.remove(author.id());
            author.tell(message);
          };
      Futures.then(
          job.start(id.get(), held),
          scheduler.global(),
          finish,
          fault -> finish.accept(failure(fault)));
      underWay.put(author.id(), held);
    }
  }

  private CompletableFuture<Message> saveRoom(
      RoomId id, Region region, boolean replace, Handles held) {
    List<Mark> inside = marks.within(region);
    Message done = region.describe("studio.save.saved").with("marks", inside.size());
    return held.add(new Survey(worlds.find(region.world()).orElseThrow(), region, scheduler))
        .result()
        .thenApplyAsync(
            copy ->
                copy.map(whole ->
                        outcome(id, pack.saveRoom(id, whole.toTemplate(inside), replace), done))
                    .orElse(Message.of("studio.save.no-ground")),
            scheduler.offThread());
  }

  private static Message outcome(RoomId id, Optional<String> file, Message done) {
    return file.map(name -> done.with("file", name))
        .orElse(Message.of("studio.save.exists"))
        .with("id", id.toString());
  }

  private static Message failure(Throwable fault) {
    if (fault instanceof InputException) {
      return Message.of("common.command.refused")
          .with("reason", String.valueOf(fault.getMessage()));
    }
    LOG.error("Saving an author's work failed", fault);
    return Message.of("common.command.failed");
  }
}
