# The C++ standard library. A name such as <map>::find stands for every class of that kind.
models:
  - {name: std::basic_string, class: string}
  - {name: [std::basic_string_view, absl::string_view, llvm::StringRef], class: view}
  - {name: [std::vector, std::deque, std::list, std::forward_list], class: sequence}
  - {name: std::array, class: array}
  - {name: [std::map, std::multimap], class: map, comparators: 2}
  - {name: [std::unordered_map, std::unordered_multimap], class: map, comparators: [2, 3]}
  - {name: [std::set, std::multiset], class: set, comparators: 1}
  - {name: [std::unordered_set, std::unordered_multiset], class: set, comparators: [1, 2]}
  - {name: [std::pair, std::tuple], class: pair}
  - {name: [std::basic_regex, boost::basic_regex], class: pattern}
  - {name: [std::unique_ptr, std::shared_ptr], class: owner}
  - name: [std::basic_ostream, std::basic_ostringstream, std::basic_stringstream, std::basic_ofstream]
    class: stream
  - {name: [std::less, std::greater, std::hash, std::equal_to], by-address: true}

  # Strings
  - {name: [<string>::c_str, std::exception::what, std::runtime_error::what, std::logic_error::what],
     returns: characters}
  - {name: [<string>::size, <string>::length], counts: true, on-view: true}
  - {name: [<string>::empty, "<string>::operator[]", <string>::at, <string>::front, <string>::back],
     on-view: true}
  - name: [<string>::find, <string>::rfind, <string>::find_first_of, <string>::find_last_of,
           <string>::find_first_not_of, <string>::find_last_not_of, <string>::starts_with,
           <string>::ends_with]
    on-view: true
    takes-view: true
  - {name: <string>::compare, on-view: true, takes-view: true, compares: [this, 0]}
  - {name: [<string>::append, <string>::operator+=], takes-view: true}
  - {name: <string>::assign, into: this}
  - name: [std::operator==, std::operator!=, std::operator<, std::operator<=, std::operator>,
           std::operator>=, std::operator<=>]
    takes-view: true
    compares: [0, 1]
    pure: true
  - {name: std::operator<<, takes-view: true, reads: 1}
  - {name: std::operator+, reads: [0, 1]}
  - {name: [std::regex_search, std::regex_match, std::regex_replace], reads: [0]}
  - {name: std::type_info::name, returns: unpooled}
  - {name: [std::make_unique, std::make_shared], duplicates: 0}

  # Containers
  - name: [<sequence>::push_back, <sequence>::emplace_back, <sequence>::push_front, <sequence>::append,
           <set>::insert, <set>::emplace, <map>::insert, <map>::emplace, <map>::try_emplace,
           <map>::insert_or_assign]
    stores: 0
  - {name: "<map>::operator[]", stores: 0, looks-up: 0, returns: element}
  - name: [<map>::find, <map>::count, <map>::contains, <map>::at, <map>::erase, <map>::lower_bound,
           <map>::upper_bound, <map>::equal_range, <map>::value, <set>::find, <set>::count,
           <set>::contains, <set>::erase, <set>::lower_bound]
    looks-up: 0
  - name: [<sequence>::begin, <sequence>::cbegin, <sequence>::at, <sequence>::front, <sequence>::back,
           <sequence>::data, <array>::begin, <array>::cbegin, <array>::at, <set>::begin]
    returns: element
  - name: [<sequence>::max_size, <string>::max_size, <map>::max_size, <set>::max_size, <array>::max_size,
           <array>::size]
    stateless: true

  # Algorithms
  - {name: [std::forward, std::as_const, std::addressof, std::ref, std::cref], returns: argument, from: 0}
  - {name: [std::begin, std::cbegin, std::end, std::cend, std::rbegin, std::rend, std::data, std::get],
     returns: element, from: 0}
  - {name: [std::size, std::ssize, std::empty, std::distance, std::min, std::max], pure: true}
  - {name: [std::tie, std::make_tuple, std::forward_as_tuple, std::make_pair], returns: tuple}
  - {name: [std::find, std::count, std::binary_search, std::lower_bound, std::upper_bound],
     searches: 2, container: 0, reads: [0, 1, 2]}
  - {name: std::remove, searches: 2, container: 0}
  - {name: [std::sort, std::stable_sort, std::unique], orders: true}
  - {name: [std::min_element, std::max_element], orders: true, reads: [0, 1], repeats: true}
  - {name: std::equal, compares: [0, 2], reads: [0, 1, 2, 3]}
  - {name: [std::copy, std::accumulate, std::mismatch, std::search], reads: [0, 1]}
  - name: [std::find_if, std::find_if_not, std::count_if, std::any_of, std::all_of, std::none_of,
           std::transform, std::copy_if, std::accumulate]
    repeats: true
    reads: [0, 1]
  - {name: [std::for_each, std::for_each_n, std::generate, std::generate_n, std::remove_if, std::sort,
            std::stable_sort, std::partition, std::erase_if], repeats: true}
  - {name: std::next, walks: 0, offset: 1, if-class: Glib::ustring_Iterator}

  # GoogleTest
  - {name: testing::internal::EqHelper::Compare, asserts-same: [2, 3], pure: true}
  - name: [testing::internal::CmpHelperEQ, testing::internal::CmpHelperNE, testing::Eq, testing::Ne]
    pure: true
