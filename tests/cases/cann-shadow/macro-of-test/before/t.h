struct T { int level_ = 0; void Set(int level_){ this->level_ = level_; } };
