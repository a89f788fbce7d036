struct T { int level_ = 0; void Set(int levelArg){ this->level_ = levelArg; } };
