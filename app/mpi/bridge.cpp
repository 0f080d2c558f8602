#include "app/mpi/bridge.h"

#include <mpi.h>

#include <QtGlobal>

namespace {

void start(int* rank, int* ranks) {
  int granted = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &granted);
  MPI_Comm_rank(MPI_COMM_WORLD, rank);
  MPI_Comm_size(MPI_COMM_WORLD, ranks);
}

void send(int rank, const char* bytes, int size) {
  MPI_Send(bytes, size, MPI_CHAR, rank, 0, MPI_COMM_WORLD);
}

int peek(int* rank) {
  int isWaiting = 0;
  MPI_Status status;
  MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &isWaiting, &status);
  if (isWaiting == 0) return -1;
  int size = 0;
  MPI_Get_count(&status, MPI_CHAR, &size);
  *rank = status.MPI_SOURCE;
  return size;
}

void receive(int rank, char* bytes, int size) {
  MPI_Recv(bytes, size, MPI_CHAR, rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

void stop() {
  MPI_Finalize();
}

}  // namespace

extern "C" Q_DECL_EXPORT const weft::MpiBridge* weftMpiBridge() {
  static const weft::MpiBridge bridge{start, send, peek, receive, stop};
  return &bridge;
}
