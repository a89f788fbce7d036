void Reset(int* result) { result = nullptr; }
