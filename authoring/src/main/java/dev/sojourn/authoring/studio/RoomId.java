package dev.sojourn.authoring.studio;

import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.document.NameMatcher;
import java.util.Optional;
import java.util.regex.Pattern;

/** An id that is safe to make a path of: no part of it is empty, or starts with a dot. */
record RoomId(String namespace, String path) {
  private static final String PART = "[a-z0-9_][a-z0-9_.-]*";
  private static final Pattern FORM = Pattern.compile("%s:%s(/%s)*".formatted(PART, PART, PART));
  private static final int LONGEST = 100;

  RoomId {
    if (!isSafe(namespace + ":" + path)) {
      throw new IllegalArgumentException("No room can be called " + namespace + ":" + path);
    }
  }

  static Optional<RoomId> parse(String typed) {
    return NameMatcher.id(typed, MarkTextReader.NAMESPACE)
        .filter(RoomId::isSafe)
        .map(id -> new RoomId(id.substring(0, id.indexOf(':')), NamespacedIds.path(id)));
  }

  /** The path of this room's file in the given folder, relative to the pack. */
  String file(String folder, String extension) {
    return "data/" + namespace + "/" + folder + "/" + path + extension;
  }

  @Override
  public String toString() {
    return namespace + ":" + path;
  }

  private static boolean isSafe(String id) {
    return id.length() <= LONGEST && FORM.matcher(id).matches();
  }
}
