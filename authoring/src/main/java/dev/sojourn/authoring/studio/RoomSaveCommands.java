package dev.sojourn.authoring.studio;

import dev.sojourn.formats.document.InputException;
import dev.sojourn.formats.document.NameMatcher;
import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.Scheduler;
import dev.sojourn.platform.Worlds;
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
final class RoomSaveCommands implements ResourceHandle {
  private static final Logger LOG = LoggerFactory.getLogger(RoomSaveCommands.class);

  private final StudioMarkRepository marks;
  private final RoomSelectionTracker selections;
  private final StudioPackWriter pack;
  private final Worlds worlds;
  private final Scheduler scheduler;
  private final Map<UUID, HandleGroup> savesInProgress = new HashMap<>();

  RoomSaveCommands(
      StudioMarkRepository marks,
      RoomSelectionTracker selections,
      StudioPackWriter pack,
      Worlds worlds,
      Scheduler scheduler) {
    this.marks = marks;
    this.selections = selections;
    this.pack = pack;
    this.worlds = worlds;
    this.scheduler = scheduler;
  }

  void save(Player author, String typed, boolean replace) {
    Optional<RoomSelection> selected = selections.of(author);
    if (selected.isEmpty()) {
      author.tell(Message.of("studio.corner.none"));
    } else if (selected.get().isTooLarge()) {
      author.tell(
          selected
              .get()
              .describe("studio.corner.too-large")
              .with("limit", RoomSelection.LONGEST_SIDE));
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
    savesInProgress.values().forEach(ResourceHandle::close);
  }

  /**
   * A save that ends with a message for the author. It adds the resources that it acquires to
   * {@code held}.
   */
  private interface Job {
    CompletableFuture<Message> start(RoomId id, HandleGroup held);
  }

  private void begin(Player author, String typed, Job job) {
    Optional<RoomId> id = RoomId.parse(typed);
    if (id.isEmpty()) {
      author.tell(Message.of("studio.save.bad-id").with("id", NameMatcher.quote(typed)));
    } else if (savesInProgress.containsKey(author.id())) {
      author.tell(Message.of("studio.save.busy"));
    } else {
      HandleGroup held = new HandleGroup();
      Consumer<Message> finish =
          message -> {
            savesInProgress.remove(author.id());
            author.tell(message);
          };
      FutureCallbacks.then(
          job.start(id.get(), held),
          scheduler.global(),
          finish,
          fault -> finish.accept(failure(fault)));
      savesInProgress.put(author.id(), held);
    }
  }

  private CompletableFuture<Message> saveRoom(
      RoomId id, RoomSelection selection, boolean replace, HandleGroup held) {
    List<StudioMark> inside = marks.within(selection);
    Message done = selection.describe("studio.save.saved").with("marks", inside.size());
    return held.add(
            new SelectionCopyTask(
                worlds.find(selection.world()).orElseThrow(), selection, scheduler))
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
