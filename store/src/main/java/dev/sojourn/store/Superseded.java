package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;

/** A newer process has this server's name, so this one may never write again. */
final class Superseded extends InputException {
  Superseded(String server, String database) {
    super(
        "Another server has started as \"%s\" on the database %s, so this one saves nothing more. Give each server its own storage.server-name."
            .formatted(server, database));
  }
}
