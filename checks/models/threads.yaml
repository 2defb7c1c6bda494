# Threads and locks, of every library.
models:
  - name: [pthread_create, thrd_create, std::thread, std::thread::thread, std::jthread, std::jthread::jthread, std::async,
           boost::thread, boost::thread::thread, g_thread_new, g_thread_try_new, QThread::create, QtConcurrent::run,
           uv_thread_create, SDL_CreateThread, CreateThread, _beginthreadex]
    spawns: true
  - name: [g_thread_pool_new, QtConcurrent::map, QtConcurrent::blockingMap, QtConcurrent::mapped, dispatch_apply,
           tbb::detail::d1::parallel_for]
    spawns: true
    repeats: true
  - name: [pthread_join, thrd_join, std::thread::join, std::jthread::join, std::future::get, std::future::wait,
           std::__basic_future::wait, boost::thread::join, g_thread_join, QThread::wait, QFuture::waitForFinished,
           uv_thread_join, SDL_WaitThread, WaitForSingleObject]
    waits: true
  - name: [pthread_mutex_lock, pthread_mutex_trylock, pthread_rwlock_wrlock, pthread_spin_lock, sem_wait, flockfile,
           mtx_lock, std::mutex::lock, std::mutex::try_lock, std::recursive_mutex::lock, std::shared_mutex::lock,
           std::lock, g_mutex_lock, g_rec_mutex_lock, g_rw_lock_writer_lock, g_once_init_enter, g_mutex_locker_new,
           QBasicMutex::lock, QMutex::lock, QRecursiveMutex::lock, uv_mutex_lock, SDL_LockMutex, EnterCriticalSection,
           AcquireSRWLockExclusive, PyGILState_Ensure]
    locks: true
  - name: [pthread_mutex_unlock, pthread_rwlock_unlock, pthread_spin_unlock, sem_post, funlockfile, mtx_unlock,
           std::mutex::unlock, std::recursive_mutex::unlock, std::shared_mutex::unlock, g_mutex_unlock,
           g_rec_mutex_unlock, g_rw_lock_writer_unlock, g_once_init_leave, QBasicMutex::unlock, QMutex::unlock,
           QRecursiveMutex::unlock, uv_mutex_unlock, SDL_UnlockMutex, LeaveCriticalSection, ReleaseSRWLockExclusive,
           PyGILState_Release]
    unlocks: true
  - name: [std::lock_guard, std::unique_lock, std::scoped_lock, boost::lock_guard, boost::unique_lock, absl::MutexLock,
           QMutexLocker, QWriteLocker, wxMutexLocker, wxCriticalSectionLocker]
    class: lock
  - {name: [pthread_once, call_once, std::call_once, absl::call_once, g_once_impl, uv_once, dispatch_once], once: true}
