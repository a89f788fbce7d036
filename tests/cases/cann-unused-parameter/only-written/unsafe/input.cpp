void Reset([[maybe_unused]] int* result) { result = nullptr; }
