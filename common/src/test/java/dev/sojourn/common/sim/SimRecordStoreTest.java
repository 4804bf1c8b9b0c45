package dev.sojourn.common.sim;

import static org.assertj.core.api.Assertions.fail;

import dev.sojourn.common.contract.RecordStoreContract;
import dev.sojourn.common.storage.RecordStore;
import java.util.List;
import java.util.concurrent.CompletableFuture;

class SimRecordStoreTest extends RecordStoreContract {
  private final SimDatabase database = new SimDatabase();
  private SimScheduler scheduler = new SimScheduler(SimThreading.SINGLE);
  private SimRecordStore store = new SimRecordStore(database, scheduler.offThread());

  @Override
  protected RecordStore store() {
    return store;
  }

  @Override
  protected void reopen() {
    scheduler = new SimScheduler(SimThreading.SINGLE);
    store = new SimRecordStore(database, scheduler.offThread());
  }

  @Override
  protected <T> T await(CompletableFuture<T> future) {
    scheduler.tick();
    return future.isDone() ? future.join() : fail("Not done");
  }

  @Override
  protected void awaitFailing() {
    scheduler.tick();
  }

  @Override
  protected Runnable breakDatabase() {
    database.setBroken(true);
    return () -> database.setBroken(false);
  }

  @Override
  protected List<String> setAside() {
    return database.setAside().stream().map(record -> record.body().toString()).toList();
  }
}
