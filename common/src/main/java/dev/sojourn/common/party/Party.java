package dev.sojourn.common.party;

import java.util.List;
import java.util.UUID;

/**
 * Two or more players who play together.
 *
 * @param members in the order in which they joined; the first leads
 */
public record Party(UUID id, List<Member> members) {
  public static final int MAX_SIZE = 8;

  public Party {
    members = List.copyOf(members);
    if (members.size() < 2) {
      throw new IllegalArgumentException("A party of " + members.size());
    }
  }

  /** {@code name} is as it was when they joined, for when they are offline. */
  public record Member(UUID id, String name) {}

  public Member leader() {
    return members.getFirst();
  }

  public List<UUID> memberIds() {
    return members.stream().map(Member::id).toList();
  }
}
