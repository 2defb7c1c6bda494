# The strings, containers and formatters of Abseil, Boost, folly, fmt and LLVM.
models:
  - name: [absl::string_view, boost::basic_string_view, boost::basic_string_ref, llvm::StringRef, fmt::basic_string_view]
    class: view
  - {name: folly::basic_fbstring, class: string, small-buffer: 23}
  - name: [absl::InlinedVector, boost::container::vector, boost::container::small_vector, folly::fbvector,
           llvm::SmallVector, llvm::SmallVectorImpl, llvm::SmallVectorTemplateBase]
    class: sequence
  - name: [absl::flat_hash_map, absl::node_hash_map, absl::container_internal::raw_hash_map,
           boost::unordered::unordered_map, boost::unordered::unordered_flat_map, folly::F14FastMap]
    class: map
    comparators: [2, 3]
  - name: [absl::flat_hash_set, absl::node_hash_set, absl::container_internal::raw_hash_set,
           boost::unordered::unordered_set, boost::unordered::unordered_flat_set, folly::F14FastSet]
    class: set
    comparators: [1, 2]
  - name: [absl::btree_map, absl::container_internal::btree_map_container, boost::container::flat_map,
           boost::container::map, llvm::DenseMap, llvm::DenseMapBase]
    class: map
    comparators: 2
  - name: [absl::btree_set, absl::container_internal::btree_container, absl::container_internal::btree_set_container,
           boost::container::flat_set, boost::container::set, llvm::DenseSet]
    class: set
    comparators: 1
  - {name: [absl::container_internal::HashEq::Hash, boost::hash, llvm::DenseMapInfo], by-address: true}
  - {name: boost::basic_regex, class: pattern}
  - {name: [absl::StrCat, absl::StrFormat, fmt::format], joins: true, pure: true, returns: fresh}
  - {name: absl::StrAppend, appends: 0, writes: 0, leaf: true}
  - {name: fmt::print, reads: [0, 1, 2, 3, 4, 5, 6, 7]}
  - {name: [absl::StartsWith, absl::EndsWith, absl::StrContains, boost::algorithm::starts_with], pure: true}
  - {name: llvm::UniqueStringSaver::save, returns: interned, pool: llvm-saver, pool-argument: this}
