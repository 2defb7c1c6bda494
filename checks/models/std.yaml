# The C++ standard library. A name such as <map>::find stands for every class of that kind.
models:
  - {name: std::basic_string, class: string}
  - {name: std::basic_string_view, class: view}
  - {name: [std::vector, std::deque, std::list, std::forward_list], class: sequence}
  - {name: std::array, class: array}
  - {name: [std::map, std::multimap], class: map, comparators: 2}
  - {name: [std::unordered_map, std::unordered_multimap], class: map, comparators: [2, 3]}
  - {name: [std::set, std::multiset], class: set, comparators: 1}
  - {name: [std::unordered_set, std::unordered_multiset], class: set, comparators: [1, 2]}
  - {name: [std::pair, std::tuple], class: pair}
  - {name: std::basic_regex, class: pattern}
  - {name: [std::unique_ptr, std::shared_ptr], class: owner}
  - name: [std::basic_ostream, std::basic_ofstream, std::basic_istream, std::basic_ifstream, std::basic_fstream]
    class: stream
  - {name: [std::basic_ostringstream, std::basic_istringstream, std::basic_stringstream], class: stream, in-memory: true}
  - {name: [std::less, std::greater, std::hash, std::equal_to], by-address: true}

  # Strings
  - {name: [<string>::c_str, <string>::data, std::exception::what, std::runtime_error::what, std::logic_error::what],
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
  - {name: [<string>::find, <string>::find_first_of], finds: 1}
  - {name: <string>::starts_with, tests-start: true}
  - {name: [<string>::append, <string>::operator+=], takes-view: true}
  - {name: [<string>::append, <string>::operator+=, <string>::push_back], appends: this}
  - {name: <string>::substr, slices: 1}
  - {name: [<string>::erase, <string>::insert], shifts: this}
  - {name: <string>::insert, inserts: true}
  - {name: [<string>::begin, <string>::cbegin], begins: true}
  - {name: <string>::clear, clears: this}
  - {name: <string>::resize, cuts: 0}
  - {name: <string>::assign, into: this}
  - name: [std::operator==, std::operator!=, std::operator<, std::operator<=, std::operator>,
           std::operator>=, std::operator<=>]
    takes-view: true
    compares: [0, 1]
    pure: true
  - {name: std::operator<<, takes-view: true, reads: 1, appends: 0, returns: argument, from: 0}
  - {name: <stream>::operator<<, appends: this, returns: argument}
  - {name: std::operator+, reads: [0, 1], joins: true}
  - {name: std::format, joins: true, pure: true, returns: fresh}
  - {name: [std::to_string, std::to_wstring], gives: ascii, short: true, pure: true}
  - {name: [std::stoi, std::stol, std::stoll, std::stoul, std::stoull, std::stod, std::stof], leaf: true}
  - {name: std::getline, unbounded: true, writes: 1, into: 1}
  - name: [std::basic_ifstream::rdbuf, std::basic_fstream::rdbuf, std::basic_ios::rdbuf, std::basic_istream::tellg,
           std::basic_istream::get, std::basic_istream::operator>>, std::operator>>,
           std::istreambuf_iterator::istreambuf_iterator, std::filesystem::file_size]
    unbounded: true
  - {name: std::basic_istream::read, unbounded: true, writes: 0, into: 0, limit: 1}
  - {name: [std::regex_search, std::regex_match, std::regex_replace], reads: [0]}
  - {name: std::regex_search, end-pointer: 1}
  - {name: [std::match_results::suffix, std::sub_match::str, std::sub_match::operator basic_string], slices: 0}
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
  - {name: [std::copy, std::accumulate, std::search], reads: [0, 1]}
  - {name: std::accumulate, folds: 2}
  - {name: std::mismatch, reads: [0, 1], returns: borrower, keeps: [0, 1, 2]}
  - name: [std::find_if, std::find_if_not, std::count_if, std::any_of, std::all_of, std::none_of,
           std::transform, std::copy_if, std::accumulate]
    repeats: true
    reads: [0, 1]
  - {name: [std::for_each, std::for_each_n, std::generate, std::generate_n, std::remove_if, std::sort,
            std::stable_sort, std::partition, std::erase_if], repeats: true}
  - {name: std::next, walks: 0, offset: 1, if-class: Glib::ustring_Iterator}

  # Given two iterators, an algorithm of std::ranges has the model of the classic one.
  - name: [std::ranges::find, std::ranges::count, std::ranges::contains, std::ranges::binary_search]
    searches: 1
    container: 0
    reads: [0, 1]
  - name: [std::ranges::find_if, std::ranges::find_if_not, std::ranges::count_if, std::ranges::any_of,
           std::ranges::all_of, std::ranges::none_of, std::ranges::transform, std::ranges::copy_if]
    repeats: true
    reads: 0
  - {name: [std::ranges::for_each, std::ranges::generate, std::ranges::remove_if, std::ranges::sort], repeats: true}
  - {name: [std::ranges::begin, std::ranges::end, std::ranges::data], returns: element, from: 0}
  - {name: [std::ranges::size, std::ranges::empty], pure: true}
  # GoogleTest
  - {name: testing::internal::EqHelper::Compare, asserts-same: [2, 3], pure: true}
  - name: [testing::internal::CmpHelperEQ, testing::internal::CmpHelperNE, testing::Eq, testing::Ne]
    pure: true
