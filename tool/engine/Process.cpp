#include "tool/engine/Process.h"

#include "llvm/Support/Compiler.h"
#include "llvm/Support/MemAlloc.h"

#include <csignal>
#include <cstdint>
#include <cstring>
#include <memory>
#include <tuple>

#include <sys/resource.h>
#include <unistd.h>

#if defined(__GLIBC__) && !LLVM_ADDRESS_SANITIZER_BUILD
#define STRINGENT_TUNES_HEAP
#include <malloc.h>
#include <sys/mman.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace stringent {

[[maybe_unused]] static constexpr std::size_t LargePage = std::size_t{2} << 20;

void confineWorker() {
  const rlimit NoCore{0, 0};
  setrlimit(RLIMIT_CORE, &NoCore);
#if !LLVM_ADDRESS_SANITIZER_BUILD
  constexpr rlim_t MaxMemory = rlim_t{12} << 30;
  const rlimit Memory{MaxMemory, MaxMemory};
  setrlimit(RLIMIT_DATA, &Memory);
#endif
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
#ifdef STRINGENT_TUNES_HEAP
  // The next parse needs the same memory again; handing it back costs a fault for each page.
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 1 << 24);
#endif
  // Standard output is the report's alone.
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

#ifdef STRINGENT_TUNES_HEAP
/// BOLT gathers the code that runs most between these two. They are null in a program that it has
/// not rearranged.
extern "C" [[gnu::weak]] char HotStart asm("__hot_start"), HotEnd asm("__hot_end");

/// A copy of a host would otherwise take a fault for each part of it anew.
static void moveCodeToLargePages() {
  const std::size_t Size = &HotEnd - &HotStart;
  std::size_t Room = Size + (2 * LargePage);
  void *Copy =
      Size == 0 ? MAP_FAILED
                : mmap(nullptr, Room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  const std::size_t Whole = (Size + LargePage - 1) / LargePage * LargePage;
  if (Copy == MAP_FAILED || !std::align(LargePage, Whole, Copy, Room))
    return;
  madvise(Copy, Whole, MADV_HUGEPAGE);
  std::memcpy(Copy, &HotStart, Whole);
  if (mprotect(Copy, Whole, PROT_READ | PROT_EXEC) == 0)
    mremap(Copy, Whole, Whole, MREMAP_MAYMOVE | MREMAP_FIXED, &HotStart);
}
#endif

void useLargePages() {
#ifdef STRINGENT_TUNES_HEAP
  moveCodeToLargePages();
  // Faults, and the page tables that each copy of a host is given, are a sixth of a parse.
  constexpr std::size_t Room = std::size_t{128} << 20;
  void *Start = sbrk(0);
  mallopt(M_TOP_PAD, Room);
  // Asking for more than the heap has makes it grow, and freeing that leaves it grown.
  llvm::deallocate_buffer(llvm::allocate_buffer(4 * LargePage, 1), 4 * LargePage, 1);
  std::size_t Grown = static_cast<char *>(sbrk(0)) - static_cast<char *>(Start);
  if (std::align(LargePage, LargePage, Start, Grown))
    madvise(Start, Grown, MADV_HUGEPAGE);
#endif
}

// A copy that is given a free block among the used ones must copy the whole page, and that would be
// a tenth of a run.
void leaveNoSharedRoom() {
#ifdef STRINGENT_TUNES_HEAP
  const auto EndOfUsed = [] {
    return reinterpret_cast<std::uintptr_t>(sbrk(0)) - mallinfo2().keepcost;
  };
  const auto TakeAll = [End = EndOfUsed()](std::size_t Size) {
    while (reinterpret_cast<std::uintptr_t>(llvm::allocate_buffer(Size, 1)) < End) {
    }
  };
  for (const std::size_t Size : {65536, 4096, 512, 64})
    TakeAll(Size);
  // Small blocks are also kept by their exact size.
  for (std::size_t Size = 1032; Size > 8; Size -= 16)
    TakeAll(Size);
  // The header of what is left stays in this page, so that the next one is untouched.
  constexpr std::size_t Margin = 256;
  if (const std::size_t Rest = -EndOfUsed() % LargePage; Rest > Margin)
    std::ignore = llvm::allocate_buffer(Rest - Margin, 1);
#endif
}

} // namespace stringent
