BEGIN TRANSACTION;
CREATE TABLE alias_moves (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	version INTEGER, 
	previous_version INTEGER, 
	action TEXT NOT NULL, 
	job_id INTEGER, 
	moved_at DATETIME NOT NULL
);
INSERT INTO "alias_moves" VALUES(1,'default','live',1,NULL,'promote',6,'2027-01-02 08:30:12.642');
CREATE TABLE alias_records (
	name TEXT NOT NULL, 
	alias TEXT NOT NULL, 
	model_id INTEGER NOT NULL, 
	CONSTRAINT alias_records_pk PRIMARY KEY (name, alias), 
	CONSTRAINT alias_records_model_id_fk FOREIGN KEY(model_id) REFERENCES model_records (id)
);
INSERT INTO "alias_records" VALUES('default','live',1);
CREATE TABLE change_records (
	job_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	external_id TEXT, 
	actual TEXT, 
	label TEXT, 
	rival_label TEXT, 
	probability DOUBLE, 
	rival_probability DOUBLE, 
	seen INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	CONSTRAINT change_records_pk PRIMARY KEY (job_id, position)
)
 WITHOUT ROWID

;
INSERT INTO "change_records" VALUES(10,0,'en-001','positive','positive','mixed',0.88616893,0.66731343,1,1);
CREATE TABLE class_records (
	job_id INTEGER NOT NULL, 
	fold INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	precision DOUBLE, 
	recall DOUBLE, 
	f1 DOUBLE, 
	support INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	CONSTRAINT class_records_pk PRIMARY KEY (job_id, fold, label)
)
 WITHOUT ROWID

;
INSERT INTO "class_records" VALUES(7,0,'negative',4.28571428571428547638e-01,0.375,0.4,8,1);
INSERT INTO "class_records" VALUES(7,0,'positive',0.375,4.28571428571428547638e-01,0.4,7,1);
INSERT INTO "class_records" VALUES(7,1,'negative',0.25,1.42857142857142849212e-01,1.81818181818181823228e-01,7,2);
INSERT INTO "class_records" VALUES(7,1,'positive',4.54545454545454530315e-01,0.625,5.26315789473684181309e-01,8,2);
INSERT INTO "class_records" VALUES(8,-1,'negative',0.75,1.0,8.57142857142857095276e-01,3,3);
INSERT INTO "class_records" VALUES(8,-1,'positive',1.0,6.66666666666666629659e-01,0.8,3,3);
INSERT INTO "class_records" VALUES(9,0,'negative',4.28571428571428547638e-01,0.375,0.4,8,1);
INSERT INTO "class_records" VALUES(9,0,'positive',0.375,4.28571428571428547638e-01,0.4,7,1);
INSERT INTO "class_records" VALUES(9,1,'negative',0.25,1.42857142857142849212e-01,1.81818181818181823228e-01,7,2);
INSERT INTO "class_records" VALUES(9,1,'positive',4.54545454545454530315e-01,0.625,5.26315789473684181309e-01,8,2);
CREATE TABLE comparison_records (
	job_id INTEGER NOT NULL, 
	scope TEXT NOT NULL, 
	row_count INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	accuracy DOUBLE, 
	rival_accuracy DOUBLE, 
	difference DOUBLE, 
	low DOUBLE, 
	high DOUBLE, 
	p_value DOUBLE, 
	part INTEGER NOT NULL, 
	CONSTRAINT comparison_records_pk PRIMARY KEY (job_id, scope)
)
 WITHOUT ROWID

;
INSERT INTO "comparison_records" VALUES(10,'all',30,1,0,1.0,9.66666666666666674068e-01,3.33333333333333328707e-02,-4.08727975403697235678e-02,1.03372797540369723567e-01,0.25,2);
CREATE TABLE confusion_records (
	job_id INTEGER NOT NULL, 
	fold INTEGER NOT NULL, 
	cell INTEGER NOT NULL, 
	actual TEXT NOT NULL, 
	predicted TEXT, 
	row_count INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	CONSTRAINT confusion_records_pk PRIMARY KEY (job_id, fold, cell)
)
 WITHOUT ROWID

;
INSERT INTO "confusion_records" VALUES(7,0,0,'negative','negative',3,1);
INSERT INTO "confusion_records" VALUES(7,0,1,'negative','positive',5,1);
INSERT INTO "confusion_records" VALUES(7,0,2,'positive','negative',4,1);
INSERT INTO "confusion_records" VALUES(7,0,3,'positive','positive',3,1);
INSERT INTO "confusion_records" VALUES(7,1,0,'negative','negative',1,2);
INSERT INTO "confusion_records" VALUES(7,1,1,'negative','positive',6,2);
INSERT INTO "confusion_records" VALUES(7,1,2,'positive','negative',3,2);
INSERT INTO "confusion_records" VALUES(7,1,3,'positive','positive',5,2);
INSERT INTO "confusion_records" VALUES(8,-1,0,'negative','negative',3,3);
INSERT INTO "confusion_records" VALUES(8,-1,1,'positive','negative',1,3);
INSERT INTO "confusion_records" VALUES(8,-1,2,'positive','positive',2,3);
INSERT INTO "confusion_records" VALUES(9,0,0,'negative','negative',3,1);
INSERT INTO "confusion_records" VALUES(9,0,1,'negative','positive',5,1);
INSERT INTO "confusion_records" VALUES(9,0,2,'positive','negative',4,1);
INSERT INTO "confusion_records" VALUES(9,0,3,'positive','positive',3,1);
INSERT INTO "confusion_records" VALUES(9,1,0,'negative','negative',1,2);
INSERT INTO "confusion_records" VALUES(9,1,1,'negative','positive',6,2);
INSERT INTO "confusion_records" VALUES(9,1,2,'positive','negative',3,2);
INSERT INTO "confusion_records" VALUES(9,1,3,'positive','positive',5,2);
CREATE TABLE curve_records (
	job_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	threshold DOUBLE NOT NULL, 
	precision DOUBLE, 
	recall DOUBLE, 
	coverage DOUBLE, 
	part INTEGER NOT NULL, 
	CONSTRAINT curve_records_pk PRIMARY KEY (job_id, label, threshold)
)
 WITHOUT ROWID

;
INSERT INTO "curve_records" VALUES(7,'negative',0.0,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.01,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.02,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.03,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.04,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.05,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.06,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.07,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.08,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.09,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.1,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.11,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.12,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.13,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.14,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.15,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.16,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.17,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.18,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.19,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.2,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.21,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.22,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.23,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.24,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.25,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.26,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.27,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.28,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.29,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.3,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.31,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.32,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.33,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.34,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.35,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.36,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.37,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.38,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.39,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.4,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.41,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.42,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.43,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.44,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.45,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.46,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.47,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.48,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.49,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.5,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.51,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.52,0.4,2.66666666666666662965e-01,9.33333333333333348136e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.53,2.85714285714285698425e-01,1.33333333333333331482e-01,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.54,0.4,1.33333333333333331482e-01,7.66666666666666718477e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.55,0.0,0.0,5.66666666666666651863e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.56,0.0,0.0,5.66666666666666651863e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.57,0.0,0.0,0.5,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.58,0.0,0.0,4.33333333333333348136e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.59,0.0,0.0,2.66666666666666662965e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.6,0.0,0.0,2.33333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.61,NULL,0.0,0.2,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.62,NULL,0.0,1.33333333333333331482e-01,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.63,NULL,0.0,0.1,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.64,NULL,0.0,6.66666666666666657414e-02,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.65,NULL,0.0,6.66666666666666657414e-02,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.66,NULL,0.0,3.33333333333333328707e-02,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.67,NULL,0.0,3.33333333333333328707e-02,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.68,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.69,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.7,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.71,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.72,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.73,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.74,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.75,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.76,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.77,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.78,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.79,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.8,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.81,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.82,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.83,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.84,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.85,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.86,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.87,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.88,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.89,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.9,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.91,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.92,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.93,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.94,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.95,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.96,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.97,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.98,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',0.99,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'negative',1.0,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.0,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.01,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.02,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.03,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.04,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.05,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.06,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.07,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.08,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.09,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.1,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.11,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.12,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.13,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.14,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.15,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.16,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.17,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.18,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.19,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.2,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.21,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.22,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.23,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.24,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.25,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.26,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.27,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.28,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.29,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.3,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.31,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.32,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.33,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.34,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.35,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.36,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.37,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.38,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.39,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.4,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.41,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.42,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.43,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.44,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.45,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.46,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.47,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.48,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.49,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.5,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.51,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.52,3.88888888888888895056e-01,4.66666666666666674068e-01,9.33333333333333348136e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.53,3.88888888888888895056e-01,4.66666666666666674068e-01,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.54,3.88888888888888895056e-01,4.66666666666666674068e-01,7.66666666666666718477e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.55,3.57142857142857150787e-01,3.33333333333333314829e-01,5.66666666666666651863e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.56,3.57142857142857150787e-01,3.33333333333333314829e-01,5.66666666666666651863e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.57,3.07692307692307709388e-01,2.66666666666666662965e-01,0.5,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.58,2.72727272727272707086e-01,0.2,4.33333333333333348136e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.59,4.28571428571428547638e-01,0.2,2.66666666666666662965e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.6,3.33333333333333314829e-01,1.33333333333333331482e-01,2.33333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.61,3.33333333333333314829e-01,1.33333333333333331482e-01,0.2,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.62,0.5,1.33333333333333331482e-01,1.33333333333333331482e-01,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.63,6.66666666666666629659e-01,1.33333333333333331482e-01,0.1,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.64,0.5,6.66666666666666657414e-02,6.66666666666666657414e-02,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.65,0.5,6.66666666666666657414e-02,6.66666666666666657414e-02,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.66,0.0,0.0,3.33333333333333328707e-02,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.67,0.0,0.0,3.33333333333333328707e-02,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.68,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.69,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.7,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.71,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.72,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.73,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.74,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.75,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.76,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.77,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.78,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.79,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.8,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.81,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.82,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.83,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.84,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.85,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.86,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.87,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.88,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.89,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.9,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.91,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.92,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.93,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.94,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.95,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.96,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.97,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.98,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',0.99,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(7,'positive',1.0,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.0,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.01,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.02,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.03,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.04,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.05,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.06,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.07,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.08,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.09,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.1,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.11,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.12,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.13,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.14,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.15,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.16,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.17,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.18,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.19,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.2,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.21,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.22,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.23,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.24,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.25,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.26,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.27,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.28,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.29,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.3,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.31,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.32,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.33,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.34,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.35,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.36,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.37,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.38,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.39,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.4,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.41,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.42,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.43,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.44,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.45,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.46,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.47,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.48,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.49,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.5,0.75,1.0,1.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.51,1.0,1.0,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.52,1.0,1.0,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.53,1.0,1.0,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.54,1.0,1.0,6.66666666666666629659e-01,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.55,1.0,6.66666666666666629659e-01,3.33333333333333314829e-01,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.56,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.57,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.58,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.59,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.6,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.61,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.62,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.63,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.64,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.65,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.66,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.67,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.68,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.69,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.7,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.71,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.72,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.73,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.74,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.75,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.76,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.77,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.78,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.79,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.8,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.81,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.82,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.83,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.84,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.85,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.86,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.87,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.88,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.89,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.9,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.91,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.92,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.93,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.94,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.95,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.96,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.97,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.98,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',0.99,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'negative',1.0,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.0,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.01,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.02,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.03,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.04,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.05,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.06,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.07,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.08,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.09,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.1,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.11,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.12,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.13,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.14,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.15,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.16,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.17,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.18,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.19,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.2,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.21,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.22,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.23,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.24,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.25,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.26,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.27,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.28,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.29,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.3,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.31,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.32,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.33,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.34,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.35,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.36,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.37,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.38,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.39,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.4,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.41,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.42,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.43,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.44,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.45,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.46,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.47,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.48,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.49,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.5,1.0,6.66666666666666629659e-01,1.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.51,1.0,6.66666666666666629659e-01,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.52,1.0,6.66666666666666629659e-01,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.53,1.0,6.66666666666666629659e-01,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.54,1.0,3.33333333333333314829e-01,6.66666666666666629659e-01,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.55,NULL,0.0,3.33333333333333314829e-01,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.56,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.57,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.58,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.59,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.6,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.61,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.62,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.63,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.64,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.65,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.66,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.67,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.68,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.69,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.7,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.71,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.72,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.73,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.74,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.75,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.76,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.77,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.78,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.79,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.8,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.81,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.82,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.83,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.84,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.85,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.86,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.87,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.88,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.89,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.9,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.91,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.92,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.93,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.94,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.95,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.96,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.97,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.98,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',0.99,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(8,'positive',1.0,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.0,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.01,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.02,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.03,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.04,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.05,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.06,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.07,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.08,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.09,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.1,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.11,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.12,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.13,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.14,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.15,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.16,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.17,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.18,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.19,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.2,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.21,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.22,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.23,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.24,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.25,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.26,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.27,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.28,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.29,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.3,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.31,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.32,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.33,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.34,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.35,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.36,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.37,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.38,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.39,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.4,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.41,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.42,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.43,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.44,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.45,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.46,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.47,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.48,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.49,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.5,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.51,3.63636363636363646456e-01,2.66666666666666662965e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.52,0.4,2.66666666666666662965e-01,9.33333333333333348136e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.53,2.85714285714285698425e-01,1.33333333333333331482e-01,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.54,0.4,1.33333333333333331482e-01,7.66666666666666718477e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.55,0.0,0.0,5.66666666666666651863e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.56,0.0,0.0,5.66666666666666651863e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.57,0.0,0.0,0.5,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.58,0.0,0.0,4.33333333333333348136e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.59,0.0,0.0,2.66666666666666662965e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.6,0.0,0.0,2.33333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.61,NULL,0.0,0.2,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.62,NULL,0.0,1.33333333333333331482e-01,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.63,NULL,0.0,0.1,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.64,NULL,0.0,6.66666666666666657414e-02,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.65,NULL,0.0,6.66666666666666657414e-02,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.66,NULL,0.0,3.33333333333333328707e-02,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.67,NULL,0.0,3.33333333333333328707e-02,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.68,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.69,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.7,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.71,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.72,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.73,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.74,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.75,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.76,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.77,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.78,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.79,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.8,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.81,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.82,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.83,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.84,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.85,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.86,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.87,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.88,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.89,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.9,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.91,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.92,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.93,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.94,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.95,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.96,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.97,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.98,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',0.99,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'negative',1.0,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.0,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.01,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.02,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.03,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.04,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.05,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.06,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.07,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.08,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.09,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.1,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.11,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.12,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.13,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.14,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.15,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.16,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.17,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.18,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.19,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.2,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.21,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.22,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.23,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.24,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.25,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.26,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.27,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.28,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.29,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.3,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.31,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.32,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.33,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.34,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.35,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.36,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.37,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.38,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.39,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.4,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.41,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.42,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.43,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.44,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.45,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.46,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.47,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.48,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.49,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.5,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.51,4.21052631578947345047e-01,5.33333333333333325931e-01,1.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.52,3.88888888888888895056e-01,4.66666666666666674068e-01,9.33333333333333348136e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.53,3.88888888888888895056e-01,4.66666666666666674068e-01,8.3333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.54,3.88888888888888895056e-01,4.66666666666666674068e-01,7.66666666666666718477e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.55,3.57142857142857150787e-01,3.33333333333333314829e-01,5.66666666666666651863e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.56,3.57142857142857150787e-01,3.33333333333333314829e-01,5.66666666666666651863e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.57,3.07692307692307709388e-01,2.66666666666666662965e-01,0.5,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.58,2.72727272727272707086e-01,0.2,4.33333333333333348136e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.59,4.28571428571428547638e-01,0.2,2.66666666666666662965e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.6,3.33333333333333314829e-01,1.33333333333333331482e-01,2.33333333333333337034e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.61,3.33333333333333314829e-01,1.33333333333333331482e-01,0.2,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.62,0.5,1.33333333333333331482e-01,1.33333333333333331482e-01,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.63,6.66666666666666629659e-01,1.33333333333333331482e-01,0.1,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.64,0.5,6.66666666666666657414e-02,6.66666666666666657414e-02,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.65,0.5,6.66666666666666657414e-02,6.66666666666666657414e-02,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.66,0.0,0.0,3.33333333333333328707e-02,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.67,0.0,0.0,3.33333333333333328707e-02,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.68,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.69,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.7,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.71,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.72,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.73,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.74,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.75,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.76,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.77,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.78,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.79,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.8,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.81,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.82,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.83,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.84,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.85,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.86,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.87,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.88,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.89,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.9,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.91,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.92,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.93,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.94,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.95,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.96,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.97,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.98,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',0.99,NULL,0.0,0.0,3);
INSERT INTO "curve_records" VALUES(9,'positive',1.0,NULL,0.0,0.0,3);
CREATE TABLE dataset_records (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	version INTEGER, 
	lease_until DATETIME, 
	created_at DATETIME NOT NULL, 
	job_id INTEGER, 
	row_count INTEGER, 
	character_count BIGINT, 
	label_counts JSON, 
	report JSON, 
	CONSTRAINT dataset_records_draft CHECK ((version IS NULL) <> (lease_until IS NULL)), 
	CONSTRAINT dataset_records_name_version_unique UNIQUE (name, version)
);
INSERT INTO "dataset_records" VALUES(1,'reviews',1,NULL,'2027-01-02 08:30:10.082',NULL,30,1125,'{"positive":15,"negative":15}','{"rows":30,"sources":[{"name":"the data","format":"rows","encoding":null,"columns":{"text":["text"],"label":"label","id":"id"},"rows":30,"unit":"row","skipped":0,"skipped_by_reason":{},"skipped_rows":[]}],"source_count":1,"labels":{"positive":15,"negative":15},"unlabelled":0,"respellings":{},"skipped":0,"duplicates":0,"conflicts":0,"conflict_examples":[]}');
INSERT INTO "dataset_records" VALUES(2,'reviews',2,NULL,'2027-01-02 08:30:11.389',1,30,1125,'{"negative":15,"positive":14,"mixed":1}','{"corrected_from":"reviews:1","corrected":1}');
CREATE TABLE document_records (
	dataset_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	external_id TEXT, 
	label TEXT, 
	metadata TEXT, 
	text TEXT NOT NULL, 
	CONSTRAINT document_records_pk PRIMARY KEY (dataset_id, position)
);
INSERT INTO "document_records" VALUES(1,0,'en-001','positive','{"product":"toys"}','A bit noisy, but the baby is so happy that I don''t mind.');
INSERT INTO "document_records" VALUES(1,1,'en-002','negative','{"product":"garden"}','Flimsy frame that folded in a light breeze. Terrible.');
INSERT INTO "document_records" VALUES(1,2,'en-003','positive','{"product":"garden"}','Love this feeder, we had finches within a day.');
INSERT INTO "document_records" VALUES(1,3,'en-004','negative','{"product":"garden"}','Trimmer battery is dead in eight minutes, so I returned it.');
INSERT INTO "document_records" VALUES(1,4,'en-005','negative','{"product":"toys"}','My son was excited, but the track is so flimsy it collapses every lap.');
INSERT INTO "document_records" VALUES(1,5,'en-006','negative','{"product":"electronics"}','The cable doesn''t work unless you hold it at an angle.');
INSERT INTO "document_records" VALUES(1,6,'en-007','positive','{"product":"furniture"}','Two house moves later, this bed frame is still silent and solid.');
INSERT INTO "document_records" VALUES(1,7,'en-008','positive','{"product":"kitchen"}','These containers don''t leak, even with soup sideways in my bag. Excellent.');
INSERT INTO "document_records" VALUES(1,8,'en-009','positive','{"product":"headphones"}','Clear calls, easy controls, great fit.');
INSERT INTO "document_records" VALUES(1,9,'en-010','negative','{"product":"toys"}','Slime arrived dried solid. Total waste.');
INSERT INTO "document_records" VALUES(1,10,'en-011','negative','{"product":"shoes"}','No support whatsoever, like walking on cardboard. Waste of money.');
INSERT INTO "document_records" VALUES(1,11,'en-012','positive','{"product":"toys"}','Easy to learn and fun for the whole family.');
INSERT INTO "document_records" VALUES(1,12,'en-013','positive','{"product":"kitchen"}','Works well and takes up hardly any counter space.');
INSERT INTO "document_records" VALUES(1,13,'en-014','negative','{"product":"kitchen"}','The motor stopped working on my third smoothie.');
INSERT INTO "document_records" VALUES(1,14,'en-015','negative','{"product":"clothing"}','Shrank two sizes in a cold wash. What a waste.');
INSERT INTO "document_records" VALUES(1,15,'ja-001','positive','{"product":"キッチン用品"}','切れ味が良く、千切りが楽しくなりました。');
INSERT INTO "document_records" VALUES(1,16,'ja-002','positive','{"product":"おもちゃ"}','遊びながらひらがなを覚えました。3歳前後の子におすすめ。');
INSERT INTO "document_records" VALUES(1,17,'ja-003','positive','{"product":"おもちゃ"}','塗装が丁寧で、細部までよくできている。');
INSERT INTO "document_records" VALUES(1,18,'ja-004','positive','{"product":"化粧品"}','もう何本目かわからないくらいリピートしてます。');
INSERT INTO "document_records" VALUES(1,19,'ja-005','negative','{"product":"衣類"}','生地がﾍﾟﾗﾍﾟﾗで安っぽい｡');
INSERT INTO "document_records" VALUES(1,20,'ja-006','negative','{"product":"化粧品"}','1本使い切っても効果なし。期待外れです。');
INSERT INTO "document_records" VALUES(1,21,'ja-007','positive','{"product":"本"}','亡き祖母を思い出して涙が止まりませんでした。良い本です。');
INSERT INTO "document_records" VALUES(1,22,'ja-008','negative','{"product":"家電"}','安物買いの銭失いでした。ゴミをほとんど吸わない。');
INSERT INTO "document_records" VALUES(1,23,'ja-009','negative','{"product":"化粧品"}','伸びが悪くてムラになります😞');
INSERT INTO "document_records" VALUES(1,24,'ja-010','negative','{"product":"衣類"}','画像ではベージュ、届いたのはどう見ても黄色。がっかり。');
INSERT INTO "document_records" VALUES(1,25,'ja-011','negative','{"product":"家電"}','焦げたような臭いがして、怖くて使えません。');
INSERT INTO "document_records" VALUES(1,26,'ja-012','positive','{"product":"食品"}','個包装なので職場で配るのに便利でした。');
INSERT INTO "document_records" VALUES(1,27,'ja-013','positive','{"product":"靴・バッグ"}','部活で毎日使っていますが丈夫です。');
INSERT INTO "document_records" VALUES(1,28,'ja-014','positive','{"product":"衣類"}','敏感肌の息子も嫌がらずに着てくれます。買ってよかった。');
INSERT INTO "document_records" VALUES(1,29,'ja-015','negative','{"product":"本"}','誤植が多すぎて参考書としては使えません。');
INSERT INTO "document_records" VALUES(2,0,'en-001','mixed','{"product":"toys"}','A bit noisy, but the baby is so happy that I don''t mind.');
INSERT INTO "document_records" VALUES(2,1,'en-002','negative','{"product":"garden"}','Flimsy frame that folded in a light breeze. Terrible.');
INSERT INTO "document_records" VALUES(2,2,'en-003','positive','{"product":"garden"}','Love this feeder, we had finches within a day.');
INSERT INTO "document_records" VALUES(2,3,'en-004','negative','{"product":"garden"}','Trimmer battery is dead in eight minutes, so I returned it.');
INSERT INTO "document_records" VALUES(2,4,'en-005','negative','{"product":"toys"}','My son was excited, but the track is so flimsy it collapses every lap.');
INSERT INTO "document_records" VALUES(2,5,'en-006','negative','{"product":"electronics"}','The cable doesn''t work unless you hold it at an angle.');
INSERT INTO "document_records" VALUES(2,6,'en-007','positive','{"product":"furniture"}','Two house moves later, this bed frame is still silent and solid.');
INSERT INTO "document_records" VALUES(2,7,'en-008','positive','{"product":"kitchen"}','These containers don''t leak, even with soup sideways in my bag. Excellent.');
INSERT INTO "document_records" VALUES(2,8,'en-009','positive','{"product":"headphones"}','Clear calls, easy controls, great fit.');
INSERT INTO "document_records" VALUES(2,9,'en-010','negative','{"product":"toys"}','Slime arrived dried solid. Total waste.');
INSERT INTO "document_records" VALUES(2,10,'en-011','negative','{"product":"shoes"}','No support whatsoever, like walking on cardboard. Waste of money.');
INSERT INTO "document_records" VALUES(2,11,'en-012','positive','{"product":"toys"}','Easy to learn and fun for the whole family.');
INSERT INTO "document_records" VALUES(2,12,'en-013','positive','{"product":"kitchen"}','Works well and takes up hardly any counter space.');
INSERT INTO "document_records" VALUES(2,13,'en-014','negative','{"product":"kitchen"}','The motor stopped working on my third smoothie.');
INSERT INTO "document_records" VALUES(2,14,'en-015','negative','{"product":"clothing"}','Shrank two sizes in a cold wash. What a waste.');
INSERT INTO "document_records" VALUES(2,15,'ja-001','positive','{"product":"キッチン用品"}','切れ味が良く、千切りが楽しくなりました。');
INSERT INTO "document_records" VALUES(2,16,'ja-002','positive','{"product":"おもちゃ"}','遊びながらひらがなを覚えました。3歳前後の子におすすめ。');
INSERT INTO "document_records" VALUES(2,17,'ja-003','positive','{"product":"おもちゃ"}','塗装が丁寧で、細部までよくできている。');
INSERT INTO "document_records" VALUES(2,18,'ja-004','positive','{"product":"化粧品"}','もう何本目かわからないくらいリピートしてます。');
INSERT INTO "document_records" VALUES(2,19,'ja-005','negative','{"product":"衣類"}','生地がﾍﾟﾗﾍﾟﾗで安っぽい｡');
INSERT INTO "document_records" VALUES(2,20,'ja-006','negative','{"product":"化粧品"}','1本使い切っても効果なし。期待外れです。');
INSERT INTO "document_records" VALUES(2,21,'ja-007','positive','{"product":"本"}','亡き祖母を思い出して涙が止まりませんでした。良い本です。');
INSERT INTO "document_records" VALUES(2,22,'ja-008','negative','{"product":"家電"}','安物買いの銭失いでした。ゴミをほとんど吸わない。');
INSERT INTO "document_records" VALUES(2,23,'ja-009','negative','{"product":"化粧品"}','伸びが悪くてムラになります😞');
INSERT INTO "document_records" VALUES(2,24,'ja-010','negative','{"product":"衣類"}','画像ではベージュ、届いたのはどう見ても黄色。がっかり。');
INSERT INTO "document_records" VALUES(2,25,'ja-011','negative','{"product":"家電"}','焦げたような臭いがして、怖くて使えません。');
INSERT INTO "document_records" VALUES(2,26,'ja-012','positive','{"product":"食品"}','個包装なので職場で配るのに便利でした。');
INSERT INTO "document_records" VALUES(2,27,'ja-013','positive','{"product":"靴・バッグ"}','部活で毎日使っていますが丈夫です。');
INSERT INTO "document_records" VALUES(2,28,'ja-014','positive','{"product":"衣類"}','敏感肌の息子も嫌がらずに着てくれます。買ってよかった。');
INSERT INTO "document_records" VALUES(2,29,'ja-015','negative','{"product":"本"}','誤植が多すぎて参考書としては使えません。');
CREATE TABLE feature_blocks (
	model_id INTEGER NOT NULL, 
	block INTEGER NOT NULL, 
	features TEXT NOT NULL, 
	CONSTRAINT feature_blocks_pk PRIMARY KEY (model_id, block)
);
INSERT INTO "feature_blocks" VALUES(1,0,'["bit","noisy",",","baby","happy","don","mind","a bit","bit noisy","noisy ,","the baby","baby is","so happy","happy that","that i","i don","don ''","t mind","mind .","nois*","baby*","happ*","mind*","flimsy","folded","in","light","breeze","terrible","flimsy frame","frame that","that folded","folded in","in a","a light","light breeze","breeze .",". terrible","terrible .","flim*","fold*","ligh*","bree*","terr*","love","this","feeder","we","had","finches","within","day","love this","this feeder","feeder ,",", we","we had","had finches","finches within","within a","a day","day .","love*","this*","feed*","finc*","with*","trimmer","battery","dead","eight","minutes","returned","it","trimmer battery","battery is","is dead","dead in","in eight","eight minutes","minutes ,",", so","so i","i returned","returned it","it .","trim*","batt*","dead*","eigh*","minu*","retu*","my","son","was","excited","track","collapses","every","lap","my son","son was","was excited","excited ,","the track","track is","so flimsy","flimsy it","it collapses","collapses every","every lap","lap .","exci*","trac*","coll*","ever*","cable","doesn","work","unless","you","hold","at","an","angle","the cable","cable doesn","doesn ''","t work","work unless","unless you","you hold","hold it","it at","at an","an angle","angle .","cabl*","does*","work*","unle*","hold*","angl*","house","moves","later","bed","still","silent","and","two house","house moves","moves later","later ,",", this","this bed","bed frame","frame is","is still","still silent","silent and","and solid","hous*","move*","late*","stil*","sile*","these","containers","leak","even","with","soup","sideways","bag","excellent","these containers","containers don","t leak","leak ,",", even","even with","with soup","soup sideways","sideways in","in my","my bag","bag .",". excellent","excellent .","thes*","cont*","leak*","even*","soup*","side*","exce*","clear","calls","easy","controls","great","fit","clear calls","calls ,",", easy","easy controls","controls ,",", great","great fit","fit .","clea*","call*","easy*","grea*","slime","arrived","dried","total","waste","slime arrived","arrived dried","dried solid",". total","total waste","waste .","slim*","arri*","drie*","tota*","wast*","no","support","whatsoever","like","walking","on","cardboard","of","money","no support","support whatsoever","whatsoever ,",", like","like walking","walking on","on cardboard","cardboard .",". waste","waste of","of money","money .","supp*","what*","like*","walk*"]');
INSERT INTO "feature_blocks" VALUES(1,1,'["card*","mone*","to","learn","fun","for","whole","family","easy to","to learn","learn and","and fun","fun for","for the","the whole","whole family","family .","lear*","whol*","fami*","works","well","takes","up","hardly","any","counter","space","works well","well and","and takes","takes up","up hardly","hardly any","any counter","counter space","space .","well*","take*","hard*","coun*","spac*","motor","stopped","working","third","smoothie","the motor","motor stopped","stopped working","working on","on my","my third","third smoothie","smoothie .","moto*","stop*","thir*","smoo*","shrank","sizes","cold","wash","what","shrank two","two sizes","sizes in","a cold","cold wash","wash .",". what","what a","a waste","shra*","size*","cold*","wash*","味","良","く","千","楽","ま","た","切れ","れ味","味が","が良","良く","く、","、千","千切","切り","りが","が楽","楽し","しく","くな","まし","した","た。","切れ味","れ味が","味が良","が良く","良く、","く、千","、千切","千切り","切りが","りが楽","が楽し","楽しく","しくな","くなり","りまし","ました","した。","遊","ら","ひ","覚","3","歳","前","後","子","に","お","め","遊び","びな","なが","がら","らひ","ひら","らが","がな","なを","を覚","覚え","。 3","3 歳","歳前","前後","後の","の子","子に","にお","おす","すす","すめ","め。","遊びな","びなが","ながら","がらひ","らひら","ひらが","らがな","がなを","なを覚","を覚え","覚えま","えまし","歳前後","前後の","後の子","の子に","子にお","におす","おすす","すすめ","すめ。","塗","装","丁","寧","細","部","き","る","塗装","装が","が丁","丁寧","寧で","で、","、細","細部","部ま","まで","でよ","よく","くで","でき","きて","てい","いる","る。","塗装が","装が丁","が丁寧","丁寧で","寧で、","で、細","、細部","細部ま","部まで","までよ","でよく","よくで","くでき","できて","きてい","ている","いる。","何","目","リ","ピ","ト","もう","う何","何本","本目","目か","かわ","わか","から","らな","いく","くら","らい","いリ","リピ","ピー","ート","トし","てま","ます","す。","もう何","う何本","何本目","本目か","目かわ","かわか","わから","からな","らない","ないく","いくら","くらい","らいリ","いリピ"]');
INSERT INTO "feature_blocks" VALUES(1,2,'["リピー","ピート","ートし","トして","してま","てます","ます。","生","地","ペ","ラ","安","ぽ","生地","地が","がペ","ペラ","ラペ","ラで","で安","安っ","っぽ","ぽい","い。","生地が","地がペ","がペラ","ペラペ","ラペラ","ペラで","ラで安","で安っ","安っぽ","っぽい","ぽい。","1","使","効","果","期","待","外","1 本","本使","使い","い切","切っ","ても","も効","効果","果な","なし","し。","。期","期待","待外","外れ","れで","本使い","使い切","い切っ","切って","っても","ても効","も効果","効果な","果なし","なし。","し。期","。期待","期待外","待外れ","外れで","れです","亡","祖","母","思","出","涙","止","ん","亡き","き祖","祖母","母を","を思","思い","い出","出し","て涙","涙が","が止","止ま","まり","んで","。良","良い","い本","本で","亡き祖","き祖母","祖母を","母を思","を思い","思い出","い出し","出して","して涙","て涙が","涙が止","が止ま","止まり","まりま","りませ","せんで","んでし","た。良","。良い","良い本","い本で","本です","物","銭","失","ゴ","ミ","ほ","と","ど","吸","安物","物買","買い","いの","の銭","銭失","失い","いで","。ゴ","ゴミ","ミを","をほ","ほと","とん","んど","ど吸","吸わ","わな","安物買","物買い","買いの","いの銭","の銭失","銭失い","失いで","いでし","た。ゴ","。ゴミ","ゴミを","ミをほ","をほと","ほとん","とんど","んど吸","ど吸わ","吸わな","わない","ない。","伸","悪","ム","😞","伸び","びが","が悪","悪く","くて","てム","ムラ","ラに","にな","す 😞","伸びが","びが悪","が悪く","悪くて","くてム","てムラ","ムラに","ラにな","になり","ります","画","像","は","ベ","ジ","ュ","届","見","黄","色","画像","像で","では","はベ","ベー","ージ","ジュ","ュ、","、届","届い","いた","たの","のは","はど","どう","う見","見て","も黄","黄色","色。","。が","がっ","っか","かり","り。","画像で","像では","ではベ","はベー","ベージ","ージュ","ジュ、","ュ、届","、届い","届いた","いたの","たのは","のはど","はどう","どう見","う見て","見ても","ても黄","も黄色","黄色。","色。が","。がっ","がっか","っかり","かり。","焦","げ","臭"]');
INSERT INTO "feature_blocks" VALUES(1,3,'["怖","焦げ","げた","たよ","よう","うな","な臭","臭い","いが","がし","て、","、怖","怖く","て使","使え","ん。","焦げた","げたよ","たよう","ような","うな臭","な臭い","臭いが","いがし","がして","して、","て、怖","、怖く","怖くて","くて使","て使え","使えま","えませ","せん。","個","包","職","場","配","便","利","個包","包装","装な","なの","ので","で職","職場","場で","で配","配る","るの","のに","に便","便利","利で","個包装","包装な","装なの","なので","ので職","で職場","職場で","場で配","で配る","配るの","るのに","のに便","に便利","便利で","利でし","活","毎","日","丈","夫","部活","活で","で毎","毎日","日使","使っ","いま","すが","が丈","丈夫","夫で","部活で","活で毎","で毎日","毎日使","日使っ","使って","ってい","ていま","います","ますが","すが丈","が丈夫","丈夫で","夫です","敏","感","肌","息","嫌","ず","着","敏感","感肌","肌の","の息","息子","子も","も嫌","嫌が","らず","ずに","に着","着て","てく","くれ","れま","。買","買っ","てよ","よか","かっ","った","敏感肌","感肌の","肌の息","の息子","息子も","子も嫌","も嫌が","嫌がら","がらず","らずに","ずに着","に着て","着てく","てくれ","くれま","れます","す。買","。買っ","買って","ってよ","てよか","よかっ","かった","った。","誤","植","多","ぎ","参","考","書","誤植","植が","が多","多す","すぎ","ぎて","て参","参考","考書","書と","とし","ては","は使","誤植が","植が多","が多す","多すぎ","すぎて","ぎて参","て参考","参考書","考書と","書とし","として","しては","ては使","は使え"]');
INSERT INTO "feature_blocks" VALUES(2,0,'["bit","noisi","babi","happi","don''t","mind","flimsi","frame","fold","light","breez","terribl","love","feeder","finch","day","trimmer","batteri","dead","eight","minut","return","son","excit","track","collaps","lap","cabl","doesn''t","work","hold","angl","two","hous","move","later","bed","still","silent","solid","contain","leak","even","soup","sideway","bag","excel","clear","call","easi","control","great","fit","slime","arriv","dri","total","wast","no","support","whatsoev","like","walk","cardboard","money","learn","fun","whole","famili","well","take","hardli","counter","space","motor","stop","third","smoothi","shrank","size","cold","wash","切れ味が良く、千切りが楽しくなりました。","遊びながらひらがなを覚えました。3歳前後の子におすすめ。","塗装が丁寧で、細部までよくできている。","もう何本目かわからないくらいリピートしてます。","生地がペラペラで安っぽい。","1本使い切っても効果なし。期待外れです。","亡き祖母を思い出して涙が止まりませんでした。良い本です。","安物買いの銭失いでした。ゴミをほとんど吸わない。","伸びが悪くてムラになります😞","画像ではベージュ、届いたのはどう見ても黄色。がっかり。","焦げたような臭いがして、怖くて使えません。","個包装なので職場で配るのに便利でした。","部活で毎日使っていますが丈夫です。","敏感肌の息子も嫌がらずに着てくれます。買ってよかった。","誤植が多すぎて参考書としては使えません。"]');
INSERT INTO "feature_blocks" VALUES(3,0,'["a","bit","noisy","but","the","baby","is","so","happy","that","i","don","t","mind","flimsy","frame","folded","in","light","breeze","terrible","love","this","feeder","we","had","finches","within","day","trimmer","battery","dead","eight","minutes","returned","it","my","son","was","excited","track","collapses","every","lap","cable","doesn","work","unless","you","hold","at","an","angle","two","house","moves","later","bed","still","silent","and","solid","these","containers","leak","even","with","soup","sideways","bag","excellent","clear","calls","easy","controls","great","fit","slime","arrived","dried","total","waste","no","support","whatsoever","like","walking","on","cardboard","of","money","to","learn","fun","for","whole","family","works","well","takes","up","hardly","any","counter","space","motor","stopped","working","third","smoothie","shrank","sizes","cold","wash","what","切れ味","が","良く","千切り","楽しく","なり","まし","た","遊び","ながら","ひ","ら","な","を","覚え","3","歳","前後","の","子","に","おすすめ","塗装","丁寧","で","細部","まで","よく","でき","て","いる","もう","何","本","目","か","わから","ない","くらい","リピート","し","ます","生地","ペラペラ","安っぽい","1","使い切っ","も","効果","なし","期待","外れ","です","亡き","祖母","思い出し","涙","止まり","ませ","ん","でし","良い","安物","買い","銭","失い","ゴミ","ほとんど","吸わ","伸び","悪く","ムラ","画像","は","ベージュ","届い","どう","見","黄色","がっかり","焦げ","よう","臭い","怖く","使え","個","包装","ので","職場","配る","便利","部活","毎日","使っ","い","丈夫","敏感","肌","息子","嫌がら","ず","着","くれ","買っ","よかっ","誤植","多","すぎ","参考","書","として"]');
INSERT INTO "feature_blocks" VALUES(4,0,'["a","bit","noisy",",","but","the","baby","is","so","happy","that","i","don","''","t","mind",".","a bit","bit noisy","noisy ,",", but","but the","the baby","baby is","is so","so happy","happy that","that i","i don","don ''","'' t","t mind","mind .","nois*","baby*","happ*","that*","mind*","bi*","*bit*","*it","no*","*noi*","*ois*","*isy*","*sy","bu*","*but*","*ut","th*","*the*","*he","ba*","*bab*","*aby*","*by","is*","*is","so*","*so","ha*","*hap*","*app*","*ppy*","*py","*tha*","*hat*","*at","do*","*don*","*on","mi*","*min*","*ind*","*nd","flimsy","frame","folded","in","light","breeze","terrible","flimsy frame","frame that","that folded","folded in","in a","a light","light breeze","breeze .",". terrible","terrible .","flim*","fram*","fold*","ligh*","bree*","terr*","fl*","*fli*","*lim*","*ims*","*msy*","fr*","*fra*","*ram*","*ame*","*me","fo*","*fol*","*old*","*lde*","*ded*","*ed","in*","*in","li*","*lig*","*igh*","*ght*","*ht","br*","*bre*","*ree*","*eez*","*ter*","*rri*","*ble*","*le","this","this*","with*","*ove*","*thi*","*his*","*er","we*","*ad","fi*","*hes*","*es","wi*","*wit*","*ith*","it","tr*","*ery*","*ry","it*","my","my*","*my","wa*","*was*","ex*","*exc*","co*","*col*","ev*","*eve*","*ver*","la*","work*","ca*","wo*","*wor*","*ork*","ho*","*hol*","*ld","an*","two","and","solid","solid .","soli*","tw*","*two*","*wo","*se","mo*","st*","*ll","si*","*len*","*ent*","*nt","*and*","*sol*","*oli*","*lid*","*id","cont*","*con*","*ont*","le*","*lea*","*up","*ell*","easy","easy*","*ear*","ea*","*eas*","*asy*","waste","waste .","wast*","to*","*ast*","*ste*","*te","on","what*","wh*","*wha*","*kin*","*ing*","*ng","on*","*ard*","*rd","*or","*ly","切","れ","が","良","く","、","り","し","な","ま","た","。","なり","りま","まし","した","た。","なりま","ました","した。","び","ら","を","え","の","子","に","す","がら","えま","装","で"]');
INSERT INTO "feature_blocks" VALUES(4,1,'["部","よ","き","て","い","る","てい","も","う","本","か","わ","ー","ない","して","ます","す。","ます。","ラ","安","っ","い。","使","って","ても","です","です。","せ","ん","ませ","せん","でし","ません","でした","買","と","ど","くて","は","使え","ん。","使えま","えませ","せん。"]');
INSERT INTO "feature_blocks" VALUES(5,0,'["bit","noisy",",","baby","happy","don","mind","a bit","bit noisy","noisy ,","the baby","baby is","so happy","happy that","that i","i don","don ''","t mind","mind .","nois*","baby*","happ*","mind*","flimsy","folded","in","light","breeze","terrible","flimsy frame","frame that","that folded","folded in","in a","a light","light breeze","breeze .",". terrible","terrible .","flim*","fold*","ligh*","bree*","terr*","love","this","feeder","we","had","finches","within","day","love this","this feeder","feeder ,",", we","we had","had finches","finches within","within a","a day","day .","love*","this*","feed*","finc*","with*","trimmer","battery","dead","eight","minutes","returned","it","trimmer battery","battery is","is dead","dead in","in eight","eight minutes","minutes ,",", so","so i","i returned","returned it","it .","trim*","batt*","dead*","eigh*","minu*","retu*","my","son","was","excited","track","collapses","every","lap","my son","son was","was excited","excited ,","the track","track is","so flimsy","flimsy it","it collapses","collapses every","every lap","lap .","exci*","trac*","coll*","ever*","cable","doesn","work","unless","you","hold","at","an","angle","the cable","cable doesn","doesn ''","t work","work unless","unless you","you hold","hold it","it at","at an","an angle","angle .","cabl*","does*","work*","unle*","hold*","angl*","house","moves","later","bed","still","silent","and","two house","house moves","moves later","later ,",", this","this bed","bed frame","frame is","is still","still silent","silent and","and solid","hous*","move*","late*","stil*","sile*","these","containers","leak","even","with","soup","sideways","bag","excellent","these containers","containers don","t leak","leak ,",", even","even with","with soup","soup sideways","sideways in","in my","my bag","bag .",". excellent","excellent .","thes*","cont*","leak*","even*","soup*","side*","exce*","clear","calls","easy","controls","great","fit","clear calls","calls ,",", easy","easy controls","controls ,",", great","great fit","fit .","clea*","call*","easy*","grea*","slime","arrived","dried","total","waste","slime arrived","arrived dried","dried solid",". total","total waste","waste .","slim*","arri*","drie*","tota*","wast*","no","support","whatsoever","like","walking","on","cardboard","of","money","no support","support whatsoever","whatsoever ,",", like","like walking","walking on","on cardboard","cardboard .",". waste","waste of","of money","money .","supp*","what*","like*","walk*"]');
INSERT INTO "feature_blocks" VALUES(5,1,'["card*","mone*","to","learn","fun","for","whole","family","easy to","to learn","learn and","and fun","fun for","for the","the whole","whole family","family .","lear*","whol*","fami*","works","well","takes","up","hardly","any","counter","space","works well","well and","and takes","takes up","up hardly","hardly any","any counter","counter space","space .","well*","take*","hard*","coun*","spac*","motor","stopped","working","third","smoothie","the motor","motor stopped","stopped working","working on","on my","my third","third smoothie","smoothie .","moto*","stop*","thir*","smoo*","shrank","sizes","cold","wash","what","shrank two","two sizes","sizes in","a cold","cold wash","wash .",". what","what a","a waste","shra*","size*","cold*","wash*","味","良","く","千","楽","ま","た","切れ","れ味","味が","が良","良く","く、","、千","千切","切り","りが","が楽","楽し","しく","くな","まし","した","た。","切れ味","れ味が","味が良","が良く","良く、","く、千","、千切","千切り","切りが","りが楽","が楽し","楽しく","しくな","くなり","りまし","ました","した。","遊","ら","ひ","覚","3","歳","前","後","子","に","お","め","遊び","びな","なが","がら","らひ","ひら","らが","がな","なを","を覚","覚え","。 3","3 歳","歳前","前後","後の","の子","子に","にお","おす","すす","すめ","め。","遊びな","びなが","ながら","がらひ","らひら","ひらが","らがな","がなを","なを覚","を覚え","覚えま","えまし","歳前後","前後の","後の子","の子に","子にお","におす","おすす","すすめ","すめ。","塗","装","丁","寧","細","部","き","る","塗装","装が","が丁","丁寧","寧で","で、","、細","細部","部ま","まで","でよ","よく","くで","でき","きて","てい","いる","る。","塗装が","装が丁","が丁寧","丁寧で","寧で、","で、細","、細部","細部ま","部まで","までよ","でよく","よくで","くでき","できて","きてい","ている","いる。","何","目","リ","ピ","ト","もう","う何","何本","本目","目か","かわ","わか","から","らな","いく","くら","らい","いリ","リピ","ピー","ート","トし","てま","ます","す。","もう何","う何本","何本目","本目か","目かわ","かわか","わから","からな","らない","ないく","いくら","くらい","らいリ","いリピ"]');
INSERT INTO "feature_blocks" VALUES(5,2,'["リピー","ピート","ートし","トして","してま","てます","ます。","生","地","ペ","ラ","安","ぽ","生地","地が","がペ","ペラ","ラペ","ラで","で安","安っ","っぽ","ぽい","い。","生地が","地がペ","がペラ","ペラペ","ラペラ","ペラで","ラで安","で安っ","安っぽ","っぽい","ぽい。","1","使","効","果","期","待","外","1 本","本使","使い","い切","切っ","ても","も効","効果","果な","なし","し。","。期","期待","待外","外れ","れで","本使い","使い切","い切っ","切って","っても","ても効","も効果","効果な","果なし","なし。","し。期","。期待","期待外","待外れ","外れで","れです","亡","祖","母","思","出","涙","止","ん","亡き","き祖","祖母","母を","を思","思い","い出","出し","て涙","涙が","が止","止ま","まり","んで","。良","良い","い本","本で","亡き祖","き祖母","祖母を","母を思","を思い","思い出","い出し","出して","して涙","て涙が","涙が止","が止ま","止まり","まりま","りませ","せんで","んでし","た。良","。良い","良い本","い本で","本です","物","銭","失","ゴ","ミ","ほ","と","ど","吸","安物","物買","買い","いの","の銭","銭失","失い","いで","。ゴ","ゴミ","ミを","をほ","ほと","とん","んど","ど吸","吸わ","わな","安物買","物買い","買いの","いの銭","の銭失","銭失い","失いで","いでし","た。ゴ","。ゴミ","ゴミを","ミをほ","をほと","ほとん","とんど","んど吸","ど吸わ","吸わな","わない","ない。","伸","悪","ム","😞","伸び","びが","が悪","悪く","くて","てム","ムラ","ラに","にな","す 😞","伸びが","びが悪","が悪く","悪くて","くてム","てムラ","ムラに","ラにな","になり","ります","画","像","は","ベ","ジ","ュ","届","見","黄","色","画像","像で","では","はベ","ベー","ージ","ジュ","ュ、","、届","届い","いた","たの","のは","はど","どう","う見","見て","も黄","黄色","色。","。が","がっ","っか","かり","り。","画像で","像では","ではベ","はベー","ベージ","ージュ","ジュ、","ュ、届","、届い","届いた","いたの","たのは","のはど","はどう","どう見","う見て","見ても","ても黄","も黄色","黄色。","色。が","。がっ","がっか","っかり","かり。","焦","げ","臭"]');
INSERT INTO "feature_blocks" VALUES(5,3,'["怖","焦げ","げた","たよ","よう","うな","な臭","臭い","いが","がし","て、","、怖","怖く","て使","使え","ん。","焦げた","げたよ","たよう","ような","うな臭","な臭い","臭いが","いがし","がして","して、","て、怖","、怖く","怖くて","くて使","て使え","使えま","えませ","せん。","個","包","職","場","配","便","利","個包","包装","装な","なの","ので","で職","職場","場で","で配","配る","るの","のに","に便","便利","利で","個包装","包装な","装なの","なので","ので職","で職場","職場で","場で配","で配る","配るの","るのに","のに便","に便利","便利で","利でし","活","毎","日","丈","夫","部活","活で","で毎","毎日","日使","使っ","いま","すが","が丈","丈夫","夫で","部活で","活で毎","で毎日","毎日使","日使っ","使って","ってい","ていま","います","ますが","すが丈","が丈夫","丈夫で","夫です","敏","感","肌","息","嫌","ず","着","敏感","感肌","肌の","の息","息子","子も","も嫌","嫌が","らず","ずに","に着","着て","てく","くれ","れま","。買","買っ","てよ","よか","かっ","った","敏感肌","感肌の","肌の息","の息子","息子も","子も嫌","も嫌が","嫌がら","がらず","らずに","ずに着","に着て","着てく","てくれ","くれま","れます","す。買","。買っ","買って","ってよ","てよか","よかっ","かった","った。","誤","植","多","ぎ","参","考","書","誤植","植が","が多","多す","すぎ","ぎて","て参","参考","考書","書と","とし","ては","は使","誤植が","植が多","が多す","多すぎ","すぎて","ぎて参","て参考","参考書","考書と","書とし","として","しては","ては使","は使え"]');
INSERT INTO "feature_blocks" VALUES(6,0,'["bit","noisy",",","baby","happy","don","mind","a bit","bit noisy","noisy ,","the baby","baby is","so happy","happy that","that i","i don","don ''","t mind","mind .","nois*","baby*","happ*","mind*","flimsy","folded","in","light","breeze","terrible","flimsy frame","frame that","that folded","folded in","in a","a light","light breeze","breeze .",". terrible","terrible .","flim*","fold*","ligh*","bree*","terr*","love","this","feeder","we","had","finches","within","day","love this","this feeder","feeder ,",", we","we had","had finches","finches within","within a","a day","day .","love*","this*","feed*","finc*","with*","trimmer","battery","dead","eight","minutes","returned","it","trimmer battery","battery is","is dead","dead in","in eight","eight minutes","minutes ,",", so","so i","i returned","returned it","it .","trim*","batt*","dead*","eigh*","minu*","retu*","my","son","was","excited","track","collapses","every","lap","my son","son was","was excited","excited ,","the track","track is","so flimsy","flimsy it","it collapses","collapses every","every lap","lap .","exci*","trac*","coll*","ever*","cable","doesn","work","unless","you","hold","at","an","angle","the cable","cable doesn","doesn ''","t work","work unless","unless you","you hold","hold it","it at","at an","an angle","angle .","cabl*","does*","work*","unle*","hold*","angl*","house","moves","later","bed","still","silent","and","two house","house moves","moves later","later ,",", this","this bed","bed frame","frame is","is still","still silent","silent and","and solid","hous*","move*","late*","stil*","sile*","these","containers","leak","even","with","soup","sideways","bag","excellent","these containers","containers don","t leak","leak ,",", even","even with","with soup","soup sideways","sideways in","in my","my bag","bag .",". excellent","excellent .","thes*","cont*","leak*","even*","soup*","side*","exce*","clear","calls","easy","controls","great","fit","clear calls","calls ,",", easy","easy controls","controls ,",", great","great fit","fit .","clea*","call*","easy*","grea*","slime","arrived","dried","total","waste","slime arrived","arrived dried","dried solid",". total","total waste","waste .","slim*","arri*","drie*","tota*","wast*","no","support","whatsoever","like","walking","on","cardboard","of","money","no support","support whatsoever","whatsoever ,",", like","like walking","walking on","on cardboard","cardboard .",". waste","waste of","of money","money .","supp*","what*","like*","walk*"]');
INSERT INTO "feature_blocks" VALUES(6,1,'["card*","mone*","to","learn","fun","for","whole","family","easy to","to learn","learn and","and fun","fun for","for the","the whole","whole family","family .","lear*","whol*","fami*","works","well","takes","up","hardly","any","counter","space","works well","well and","and takes","takes up","up hardly","hardly any","any counter","counter space","space .","well*","take*","hard*","coun*","spac*","motor","stopped","working","third","smoothie","the motor","motor stopped","stopped working","working on","on my","my third","third smoothie","smoothie .","moto*","stop*","thir*","smoo*","shrank","sizes","cold","wash","what","shrank two","two sizes","sizes in","a cold","cold wash","wash .",". what","what a","a waste","shra*","size*","cold*","wash*","味","良","く","千","楽","ま","た","切れ","れ味","味が","が良","良く","く、","、千","千切","切り","りが","が楽","楽し","しく","くな","まし","した","た。","切れ味","れ味が","味が良","が良く","良く、","く、千","、千切","千切り","切りが","りが楽","が楽し","楽しく","しくな","くなり","りまし","ました","した。","遊","ら","ひ","覚","3","歳","前","後","子","に","お","め","遊び","びな","なが","がら","らひ","ひら","らが","がな","なを","を覚","覚え","。 3","3 歳","歳前","前後","後の","の子","子に","にお","おす","すす","すめ","め。","遊びな","びなが","ながら","がらひ","らひら","ひらが","らがな","がなを","なを覚","を覚え","覚えま","えまし","歳前後","前後の","後の子","の子に","子にお","におす","おすす","すすめ","すめ。","塗","装","丁","寧","細","部","き","る","塗装","装が","が丁","丁寧","寧で","で、","、細","細部","部ま","まで","でよ","よく","くで","でき","きて","てい","いる","る。","塗装が","装が丁","が丁寧","丁寧で","寧で、","で、細","、細部","細部ま","部まで","までよ","でよく","よくで","くでき","できて","きてい","ている","いる。","何","目","リ","ピ","ト","もう","う何","何本","本目","目か","かわ","わか","から","らな","いく","くら","らい","いリ","リピ","ピー","ート","トし","てま","ます","す。","もう何","う何本","何本目","本目か","目かわ","かわか","わから","からな","らない","ないく","いくら","くらい","らいリ","いリピ"]');
INSERT INTO "feature_blocks" VALUES(6,2,'["リピー","ピート","ートし","トして","してま","てます","ます。","生","地","ペ","ラ","安","ぽ","生地","地が","がペ","ペラ","ラペ","ラで","で安","安っ","っぽ","ぽい","い。","生地が","地がペ","がペラ","ペラペ","ラペラ","ペラで","ラで安","で安っ","安っぽ","っぽい","ぽい。","1","使","効","果","期","待","外","1 本","本使","使い","い切","切っ","ても","も効","効果","果な","なし","し。","。期","期待","待外","外れ","れで","本使い","使い切","い切っ","切って","っても","ても効","も効果","効果な","果なし","なし。","し。期","。期待","期待外","待外れ","外れで","れです","亡","祖","母","思","出","涙","止","ん","亡き","き祖","祖母","母を","を思","思い","い出","出し","て涙","涙が","が止","止ま","まり","んで","。良","良い","い本","本で","亡き祖","き祖母","祖母を","母を思","を思い","思い出","い出し","出して","して涙","て涙が","涙が止","が止ま","止まり","まりま","りませ","せんで","んでし","た。良","。良い","良い本","い本で","本です","物","銭","失","ゴ","ミ","ほ","と","ど","吸","安物","物買","買い","いの","の銭","銭失","失い","いで","。ゴ","ゴミ","ミを","をほ","ほと","とん","んど","ど吸","吸わ","わな","安物買","物買い","買いの","いの銭","の銭失","銭失い","失いで","いでし","た。ゴ","。ゴミ","ゴミを","ミをほ","をほと","ほとん","とんど","んど吸","ど吸わ","吸わな","わない","ない。","伸","悪","ム","😞","伸び","びが","が悪","悪く","くて","てム","ムラ","ラに","にな","す 😞","伸びが","びが悪","が悪く","悪くて","くてム","てムラ","ムラに","ラにな","になり","ります","画","像","は","ベ","ジ","ュ","届","見","黄","色","画像","像で","では","はベ","ベー","ージ","ジュ","ュ、","、届","届い","いた","たの","のは","はど","どう","う見","見て","も黄","黄色","色。","。が","がっ","っか","かり","り。","画像で","像では","ではベ","はベー","ベージ","ージュ","ジュ、","ュ、届","、届い","届いた","いたの","たのは","のはど","はどう","どう見","う見て","見ても","ても黄","も黄色","黄色。","色。が","。がっ","がっか","っかり","かり。","焦","げ","臭"]');
INSERT INTO "feature_blocks" VALUES(6,3,'["怖","焦げ","げた","たよ","よう","うな","な臭","臭い","いが","がし","て、","、怖","怖く","て使","使え","ん。","焦げた","げたよ","たよう","ような","うな臭","な臭い","臭いが","いがし","がして","して、","て、怖","、怖く","怖くて","くて使","て使え","使えま","えませ","せん。","個","包","職","場","配","便","利","個包","包装","装な","なの","ので","で職","職場","場で","で配","配る","るの","のに","に便","便利","利で","個包装","包装な","装なの","なので","ので職","で職場","職場で","場で配","で配る","配るの","るのに","のに便","に便利","便利で","利でし","活","毎","日","丈","夫","部活","活で","で毎","毎日","日使","使っ","いま","すが","が丈","丈夫","夫で","部活で","活で毎","で毎日","毎日使","日使っ","使って","ってい","ていま","います","ますが","すが丈","が丈夫","丈夫で","夫です","敏","感","肌","息","嫌","ず","着","敏感","感肌","肌の","の息","息子","子も","も嫌","嫌が","らず","ずに","に着","着て","てく","くれ","れま","。買","買っ","てよ","よか","かっ","った","敏感肌","感肌の","肌の息","の息子","息子も","子も嫌","も嫌が","嫌がら","がらず","らずに","ずに着","に着て","着てく","てくれ","くれま","れます","す。買","。買っ","買って","ってよ","てよか","よかっ","かった","った。","誤","植","多","ぎ","参","考","書","誤植","植が","が多","多す","すぎ","ぎて","て参","参考","考書","書と","とし","ては","は使","誤植が","植が多","が多す","多すぎ","すぎて","ぎて参","て参考","参考書","考書と","書とし","として","しては","ては使","は使え"]');
CREATE TABLE fold_records (
	job_id INTEGER NOT NULL, 
	fold INTEGER NOT NULL, 
	row_count INTEGER NOT NULL, 
	accuracy DOUBLE, 
	macro_f1 DOUBLE, 
	log_loss DOUBLE, 
	calibration_error DOUBLE, 
	coverage DOUBLE, 
	part INTEGER NOT NULL, 
	CONSTRAINT fold_records_pk PRIMARY KEY (job_id, fold)
)
 WITHOUT ROWID

;
INSERT INTO "fold_records" VALUES(7,0,15,0.4,0.4,7.47943113589353503201e-01,2.12625948160225369809e-01,1.0,1);
INSERT INTO "fold_records" VALUES(7,1,15,0.4,0.354066985645933,7.53772498942058111204e-01,1.89618048667991700995e-01,1.0,2);
INSERT INTO "fold_records" VALUES(8,-1,6,8.3333333333333337034e-01,8.28571428571428514331e-01,6.2045515338917944792e-01,4.61936306136353225237e-01,1.0,3);
INSERT INTO "fold_records" VALUES(9,0,15,0.4,0.4,7.47943113589353503201e-01,2.12625948160225369809e-01,1.0,1);
INSERT INTO "fold_records" VALUES(9,1,15,0.4,0.354066985645933,7.53772498942058111204e-01,1.89618048667991700995e-01,1.0,2);
CREATE TABLE job_parts (
	job_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	stage INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	state TEXT NOT NULL, 
	claims INTEGER DEFAULT '0' NOT NULL, 
	attempts INTEGER DEFAULT '0' NOT NULL, 
	share DOUBLE NOT NULL, 
	progress DOUBLE DEFAULT '0' NOT NULL, 
	worker TEXT, 
	lease_until DATETIME, 
	queued_at DATETIME, 
	rung_at DATETIME, 
	rings INTEGER DEFAULT '0' NOT NULL, 
	started_at DATETIME, 
	finished_at DATETIME, 
	arguments JSON NOT NULL, 
	output JSON, 
	CONSTRAINT job_parts_pk PRIMARY KEY (job_id, number), 
	CONSTRAINT job_parts_state CHECK (state IN ('waiting', 'queued', 'running', 'done', 'dropped')), 
	CONSTRAINT job_parts_job_id_fk FOREIGN KEY(job_id) REFERENCES job_records (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "job_parts" VALUES(1,0,0,'correct.start','done',1,1,1.0,1.0,'vm-33de72/2','2027-01-02 08:30:31.360','2027-01-02 08:30:10.140','2027-01-02 08:30:10.140',0,'2027-01-02 08:30:11.360','2027-01-02 08:30:11.387','{}',NULL);
INSERT INTO "job_parts" VALUES(2,0,0,'train.start','done',1,1,1.0,1.0,'vm-33de72/1','2027-01-02 08:30:31.419','2027-01-02 08:30:11.404','2027-01-02 08:30:11.404',0,'2027-01-02 08:30:11.419','2027-01-02 08:30:11.458','{}',NULL);
INSERT INTO "job_parts" VALUES(3,0,0,'train.start','done',1,1,1.0,1.0,'vm-33de72/2','2027-01-02 08:30:32.088','2027-01-02 08:30:11.469','2027-01-02 08:30:11.469',0,'2027-01-02 08:30:11.473','2027-01-02 08:30:12.366','{}',NULL);
INSERT INTO "job_parts" VALUES(4,0,0,'train.start','done',1,1,0.0,1.0,'vm-33de72/1','2027-01-02 08:30:32.375','2027-01-02 08:30:12.370','2027-01-02 08:30:12.370',0,'2027-01-02 08:30:12.375','2027-01-02 08:30:12.381','{}',NULL);
INSERT INTO "job_parts" VALUES(4,1,1,'prepare.run_shard','done',1,1,0.5,1.0,'vm-33de72/2','2027-01-02 08:30:32.537','2027-01-02 08:30:12.383','2027-01-02 08:30:12.383',0,'2027-01-02 08:30:12.394','2027-01-02 08:30:12.539','{"start":0,"stop":30,"model_id":null}',NULL);
INSERT INTO "job_parts" VALUES(4,2,2,'train.run','done',1,1,0.5,1.0,'vm-33de72/1','2027-01-02 08:30:32.562','2027-01-02 08:30:12.541','2027-01-02 08:30:12.541',0,'2027-01-02 08:30:12.562','2027-01-02 08:30:12.579','{}',NULL);
INSERT INTO "job_parts" VALUES(5,0,0,'train.start','done',1,1,1.0,1.0,'vm-33de72/1','2027-01-02 08:30:32.585','2027-01-02 08:30:12.582','2027-01-02 08:30:12.582',0,'2027-01-02 08:30:12.585','2027-01-02 08:30:12.610','{}',NULL);
INSERT INTO "job_parts" VALUES(6,0,0,'promote.start','done',1,1,1.0,1.0,'vm-33de72/3','2027-01-02 08:30:32.631','2027-01-02 08:30:12.616','2027-01-02 08:30:12.616',0,'2027-01-02 08:30:12.631','2027-01-02 08:30:12.639','{}',NULL);
INSERT INTO "job_parts" VALUES(7,0,0,'train.start','done',1,1,0.0,1.0,'vm-33de72/2','2027-01-02 08:30:32.653','2027-01-02 08:30:12.648','2027-01-02 08:30:12.648',0,'2027-01-02 08:30:12.653','2027-01-02 08:30:12.654','{}',NULL);
INSERT INTO "job_parts" VALUES(7,1,1,'cross_validate.run_fold','done',1,1,3.33333333333333314829e-01,1.0,'vm-33de72/1','2027-01-02 08:30:32.660','2027-01-02 08:30:12.655','2027-01-02 08:30:12.655',0,'2027-01-02 08:30:12.660','2027-01-02 08:30:12.671','{"fold":0}',NULL);
INSERT INTO "job_parts" VALUES(7,2,1,'cross_validate.run_fold','done',1,1,3.33333333333333314829e-01,1.0,'vm-33de72/2','2027-01-02 08:30:32.666','2027-01-02 08:30:12.655','2027-01-02 08:30:12.655',0,'2027-01-02 08:30:12.666','2027-01-02 08:30:12.675','{"fold":1}',NULL);
INSERT INTO "job_parts" VALUES(7,3,2,'train.run','done',1,1,3.33333333333333314829e-01,1.0,'vm-33de72/1','2027-01-02 08:30:32.679','2027-01-02 08:30:12.675','2027-01-02 08:30:12.675',0,'2027-01-02 08:30:12.679','2027-01-02 08:30:12.688','{}',NULL);
INSERT INTO "job_parts" VALUES(8,0,0,'tune.start','done',1,1,0.0,1.0,'vm-33de72/1','2027-01-02 08:30:32.699','2027-01-02 08:30:12.695','2027-01-02 08:30:12.695',0,'2027-01-02 08:30:12.699','2027-01-02 08:30:12.706','{}',NULL);
INSERT INTO "job_parts" VALUES(8,1,1,'tune.run_trial','done',1,1,0.25,1.0,'vm-33de72/2','2027-01-02 08:30:32.710','2027-01-02 08:30:12.706','2027-01-02 08:30:12.706',0,'2027-01-02 08:30:12.710','2027-01-02 08:30:12.721','{"number":0}',NULL);
INSERT INTO "job_parts" VALUES(8,2,1,'tune.run_trial','done',1,1,0.25,1.0,'vm-33de72/1','2027-01-02 08:30:32.714','2027-01-02 08:30:12.706','2027-01-02 08:30:12.706',0,'2027-01-02 08:30:12.714','2027-01-02 08:30:12.730','{"number":1}',NULL);
INSERT INTO "job_parts" VALUES(8,3,2,'tune.score_winner','done',1,1,0.125,1.0,'vm-33de72/2','2027-01-02 08:30:32.737','2027-01-02 08:30:12.731','2027-01-02 08:30:12.731',0,'2027-01-02 08:30:12.737','2027-01-02 08:30:12.750','{}',NULL);
INSERT INTO "job_parts" VALUES(8,4,2,'tune.score_start','done',1,1,0.125,1.0,'vm-33de72/1','2027-01-02 08:30:32.736','2027-01-02 08:30:12.731','2027-01-02 08:30:12.731',0,'2027-01-02 08:30:12.736','2027-01-02 08:30:12.740','{}',NULL);
INSERT INTO "job_parts" VALUES(8,5,3,'tune.finish','done',1,1,0.25,1.0,'vm-33de72/1','2027-01-02 08:30:32.757','2027-01-02 08:30:12.750','2027-01-02 08:30:12.750',0,'2027-01-02 08:30:12.757','2027-01-02 08:30:12.772','{}',NULL);
INSERT INTO "job_parts" VALUES(9,0,0,'cross_validate.start','done',1,1,0.0,1.0,'vm-33de72/2','2027-01-02 08:30:32.785','2027-01-02 08:30:12.781','2027-01-02 08:30:12.781',0,'2027-01-02 08:30:12.785','2027-01-02 08:30:12.786','{}',NULL);
INSERT INTO "job_parts" VALUES(9,1,1,'cross_validate.run_fold','done',1,1,4.76190476190476164042e-01,1.0,'vm-33de72/1','2027-01-02 08:30:32.791','2027-01-02 08:30:12.787','2027-01-02 08:30:12.787',0,'2027-01-02 08:30:12.791','2027-01-02 08:30:12.800','{"fold":0}',NULL);
INSERT INTO "job_parts" VALUES(9,2,1,'cross_validate.run_fold','done',1,1,4.76190476190476164042e-01,1.0,'vm-33de72/2','2027-01-02 08:30:32.795','2027-01-02 08:30:12.787','2027-01-02 08:30:12.787',0,'2027-01-02 08:30:12.795','2027-01-02 08:30:12.803','{"fold":1}',NULL);
INSERT INTO "job_parts" VALUES(9,3,2,'cross_validate.summarise','done',1,1,4.76190476190476164042e-02,1.0,'vm-33de72/1','2027-01-02 08:30:32.811','2027-01-02 08:30:12.804','2027-01-02 08:30:12.804',0,'2027-01-02 08:30:12.811','2027-01-02 08:30:12.813','{}',NULL);
INSERT INTO "job_parts" VALUES(10,0,0,'compare.start','done',1,1,0.0,1.0,'vm-33de72/2','2027-01-02 08:30:32.821','2027-01-02 08:30:12.818','2027-01-02 08:30:12.818',0,'2027-01-02 08:30:12.821','2027-01-02 08:30:12.826','{}',NULL);
INSERT INTO "job_parts" VALUES(10,1,1,'compare.run_shard','done',1,1,9.0909090909090906063e-01,1.0,'vm-33de72/1','2027-01-02 08:30:33.272','2027-01-02 08:30:12.826','2027-01-02 08:30:12.826',0,'2027-01-02 08:30:12.829','2027-01-02 08:30:13.635','{"start":0,"stop":30}',NULL);
INSERT INTO "job_parts" VALUES(10,2,2,'compare.summarise','done',1,1,9.09090909090909116141e-02,1.0,'vm-33de72/2','2027-01-02 08:30:33.639','2027-01-02 08:30:13.635','2027-01-02 08:30:13.635',0,'2027-01-02 08:30:13.639','2027-01-02 08:30:13.643','{}',NULL);
INSERT INTO "job_parts" VALUES(11,0,0,'cross_validate.start','done',1,1,0.0,1.0,'vm-33de72/2','2027-01-02 08:30:33.651','2027-01-02 08:30:13.648','2027-01-02 08:30:13.648',0,'2027-01-02 08:30:13.651','2027-01-02 08:30:13.652','{}','{}');
INSERT INTO "job_parts" VALUES(11,1,1,'cross_validate.run_fold','dropped',1,1,0.00999000999000999,0.0,'vm-33de72/1','2027-01-02 08:30:33.656','2027-01-02 08:30:13.662','2027-01-02 08:30:13.662',0,'2027-01-02 08:30:13.656',NULL,'{"fold":0}',NULL);
INSERT INTO "job_parts" VALUES(11,2,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":1}',NULL);
INSERT INTO "job_parts" VALUES(11,3,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":2}',NULL);
INSERT INTO "job_parts" VALUES(11,4,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":3}',NULL);
INSERT INTO "job_parts" VALUES(11,5,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":4}',NULL);
INSERT INTO "job_parts" VALUES(11,6,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":5}',NULL);
INSERT INTO "job_parts" VALUES(11,7,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":6}',NULL);
INSERT INTO "job_parts" VALUES(11,8,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":7}',NULL);
INSERT INTO "job_parts" VALUES(11,9,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":8}',NULL);
INSERT INTO "job_parts" VALUES(11,10,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":9}',NULL);
INSERT INTO "job_parts" VALUES(11,11,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":10}',NULL);
INSERT INTO "job_parts" VALUES(11,12,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":11}',NULL);
INSERT INTO "job_parts" VALUES(11,13,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":12}',NULL);
INSERT INTO "job_parts" VALUES(11,14,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":13}',NULL);
INSERT INTO "job_parts" VALUES(11,15,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":14}',NULL);
INSERT INTO "job_parts" VALUES(11,16,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":15}',NULL);
INSERT INTO "job_parts" VALUES(11,17,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":16}',NULL);
INSERT INTO "job_parts" VALUES(11,18,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":17}',NULL);
INSERT INTO "job_parts" VALUES(11,19,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":18}',NULL);
INSERT INTO "job_parts" VALUES(11,20,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":19}',NULL);
INSERT INTO "job_parts" VALUES(11,21,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":20}',NULL);
INSERT INTO "job_parts" VALUES(11,22,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":21}',NULL);
INSERT INTO "job_parts" VALUES(11,23,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":22}',NULL);
INSERT INTO "job_parts" VALUES(11,24,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":23}',NULL);
INSERT INTO "job_parts" VALUES(11,25,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":24}',NULL);
INSERT INTO "job_parts" VALUES(11,26,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":25}',NULL);
INSERT INTO "job_parts" VALUES(11,27,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":26}',NULL);
INSERT INTO "job_parts" VALUES(11,28,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":27}',NULL);
INSERT INTO "job_parts" VALUES(11,29,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":28}',NULL);
INSERT INTO "job_parts" VALUES(11,30,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":29}',NULL);
INSERT INTO "job_parts" VALUES(11,31,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":30}',NULL);
INSERT INTO "job_parts" VALUES(11,32,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":31}',NULL);
INSERT INTO "job_parts" VALUES(11,33,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":32}',NULL);
INSERT INTO "job_parts" VALUES(11,34,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":33}',NULL);
INSERT INTO "job_parts" VALUES(11,35,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":34}',NULL);
INSERT INTO "job_parts" VALUES(11,36,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":35}',NULL);
INSERT INTO "job_parts" VALUES(11,37,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":36}',NULL);
INSERT INTO "job_parts" VALUES(11,38,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":37}',NULL);
INSERT INTO "job_parts" VALUES(11,39,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":38}',NULL);
INSERT INTO "job_parts" VALUES(11,40,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":39}',NULL);
INSERT INTO "job_parts" VALUES(11,41,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":40}',NULL);
INSERT INTO "job_parts" VALUES(11,42,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":41}',NULL);
INSERT INTO "job_parts" VALUES(11,43,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":42}',NULL);
INSERT INTO "job_parts" VALUES(11,44,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":43}',NULL);
INSERT INTO "job_parts" VALUES(11,45,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":44}',NULL);
INSERT INTO "job_parts" VALUES(11,46,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":45}',NULL);
INSERT INTO "job_parts" VALUES(11,47,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":46}',NULL);
INSERT INTO "job_parts" VALUES(11,48,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":47}',NULL);
INSERT INTO "job_parts" VALUES(11,49,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":48}',NULL);
INSERT INTO "job_parts" VALUES(11,50,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":49}',NULL);
INSERT INTO "job_parts" VALUES(11,51,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":50}',NULL);
INSERT INTO "job_parts" VALUES(11,52,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":51}',NULL);
INSERT INTO "job_parts" VALUES(11,53,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":52}',NULL);
INSERT INTO "job_parts" VALUES(11,54,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":53}',NULL);
INSERT INTO "job_parts" VALUES(11,55,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":54}',NULL);
INSERT INTO "job_parts" VALUES(11,56,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":55}',NULL);
INSERT INTO "job_parts" VALUES(11,57,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":56}',NULL);
INSERT INTO "job_parts" VALUES(11,58,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":57}',NULL);
INSERT INTO "job_parts" VALUES(11,59,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":58}',NULL);
INSERT INTO "job_parts" VALUES(11,60,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":59}',NULL);
INSERT INTO "job_parts" VALUES(11,61,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":60}',NULL);
INSERT INTO "job_parts" VALUES(11,62,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":61}',NULL);
INSERT INTO "job_parts" VALUES(11,63,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":62}',NULL);
INSERT INTO "job_parts" VALUES(11,64,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":63}',NULL);
INSERT INTO "job_parts" VALUES(11,65,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":64}',NULL);
INSERT INTO "job_parts" VALUES(11,66,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":65}',NULL);
INSERT INTO "job_parts" VALUES(11,67,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":66}',NULL);
INSERT INTO "job_parts" VALUES(11,68,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":67}',NULL);
INSERT INTO "job_parts" VALUES(11,69,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":68}',NULL);
INSERT INTO "job_parts" VALUES(11,70,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":69}',NULL);
INSERT INTO "job_parts" VALUES(11,71,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":70}',NULL);
INSERT INTO "job_parts" VALUES(11,72,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":71}',NULL);
INSERT INTO "job_parts" VALUES(11,73,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":72}',NULL);
INSERT INTO "job_parts" VALUES(11,74,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":73}',NULL);
INSERT INTO "job_parts" VALUES(11,75,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":74}',NULL);
INSERT INTO "job_parts" VALUES(11,76,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":75}',NULL);
INSERT INTO "job_parts" VALUES(11,77,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":76}',NULL);
INSERT INTO "job_parts" VALUES(11,78,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":77}',NULL);
INSERT INTO "job_parts" VALUES(11,79,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":78}',NULL);
INSERT INTO "job_parts" VALUES(11,80,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":79}',NULL);
INSERT INTO "job_parts" VALUES(11,81,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":80}',NULL);
INSERT INTO "job_parts" VALUES(11,82,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":81}',NULL);
INSERT INTO "job_parts" VALUES(11,83,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":82}',NULL);
INSERT INTO "job_parts" VALUES(11,84,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":83}',NULL);
INSERT INTO "job_parts" VALUES(11,85,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":84}',NULL);
INSERT INTO "job_parts" VALUES(11,86,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":85}',NULL);
INSERT INTO "job_parts" VALUES(11,87,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":86}',NULL);
INSERT INTO "job_parts" VALUES(11,88,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":87}',NULL);
INSERT INTO "job_parts" VALUES(11,89,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":88}',NULL);
INSERT INTO "job_parts" VALUES(11,90,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":89}',NULL);
INSERT INTO "job_parts" VALUES(11,91,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":90}',NULL);
INSERT INTO "job_parts" VALUES(11,92,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":91}',NULL);
INSERT INTO "job_parts" VALUES(11,93,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":92}',NULL);
INSERT INTO "job_parts" VALUES(11,94,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":93}',NULL);
INSERT INTO "job_parts" VALUES(11,95,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":94}',NULL);
INSERT INTO "job_parts" VALUES(11,96,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":95}',NULL);
INSERT INTO "job_parts" VALUES(11,97,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":96}',NULL);
INSERT INTO "job_parts" VALUES(11,98,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":97}',NULL);
INSERT INTO "job_parts" VALUES(11,99,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":98}',NULL);
INSERT INTO "job_parts" VALUES(11,100,1,'cross_validate.run_fold','dropped',0,0,0.00999000999000999,0.0,NULL,NULL,'2027-01-02 08:30:13.653','2027-01-02 08:30:13.653',0,NULL,NULL,'{"fold":99}',NULL);
INSERT INTO "job_parts" VALUES(11,101,2,'cross_validate.summarise','dropped',0,0,9.99000999000999216972e-04,0.0,NULL,NULL,NULL,NULL,0,NULL,NULL,'{}',NULL);
INSERT INTO "job_parts" VALUES(12,0,0,'predict.start','done',1,1,1.0,1.0,'vm-33de72/3','2027-01-02 08:30:33.672','2027-01-02 08:30:13.669','2027-01-02 08:30:13.669',0,'2027-01-02 08:30:13.672','2027-01-02 08:30:13.692','{}',NULL);
CREATE TABLE job_records (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	queue TEXT NOT NULL, 
	dataset_id INTEGER, 
	model_id INTEGER, 
	rival_id INTEGER, 
	retry_of INTEGER, 
	idempotency_key TEXT, 
	spec_digest BLOB, 
	time_limit DOUBLE, 
	created_at DATETIME NOT NULL, 
	started_at DATETIME, 
	finished_at DATETIME, 
	error TEXT, 
	result JSON, 
	recipe JSON, 
	spec JSON NOT NULL, 
	CONSTRAINT job_records_result CHECK ((state = 'succeeded') = (result IS NOT NULL)), 
	CONSTRAINT job_records_finished CHECK ((state IN ('queued', 'running')) = (finished_at IS NULL)), 
	CONSTRAINT job_records_state CHECK (state IN ('queued', 'running', 'succeeded', 'failed', 'cancelled')), 
	CONSTRAINT job_records_dataset_id_fk FOREIGN KEY(dataset_id) REFERENCES dataset_records (id), 
	CONSTRAINT job_records_model_id_fk FOREIGN KEY(model_id) REFERENCES model_records (id), 
	CONSTRAINT job_records_rival_id_fk FOREIGN KEY(rival_id) REFERENCES model_records (id)
);
INSERT INTO "job_records" VALUES(1,'correct','succeeded','bulk',1,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:10.139','2027-01-02 08:30:11.359','2027-01-02 08:30:11.389',NULL,'{"dataset_id":2,"name":"reviews","row_count":30,"label_counts":{"negative":15,"positive":14,"mixed":1},"report":{"corrected_from":"reviews:1","corrected":1},"corrected":1,"version":2}',NULL,'{"kind":"correct","dataset":"reviews","labels":{"en-001":"mixed"},"by":"id","new_labels":true}');
INSERT INTO "job_records" VALUES(2,'train','succeeded','bulk',1,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:11.404','2027-01-02 08:30:11.417','2027-01-02 08:30:11.460',NULL,'{"model_id":1,"name":"default","labels":["negative","positive"],"feature_count":955,"row_count":30,"counts":{},"version":1}','{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}','{"kind":"train","dataset":"reviews:1","name":"default","recipe":"default","seed":0,"folds":5}');
INSERT INTO "job_records" VALUES(3,'train','succeeded','bulk',1,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:11.468','2027-01-02 08:30:11.472','2027-01-02 08:30:12.367',NULL,'{"model_id":2,"name":"stems","labels":["negative","positive"],"feature_count":97,"row_count":30,"counts":{},"version":1}','{"tokenizer":{"stem":true,"stop_words":"english","kind":"split","separators":",.:;"},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"sgd","rate":0.6,"decay":0.9999,"dead_zone":0.0002,"epochs":1}}','{"kind":"train","dataset":"reviews:1","name":"stems","recipe":"stemmed-sgd","seed":0,"folds":5}');
INSERT INTO "job_records" VALUES(4,'train','succeeded','bulk',1,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:12.370','2027-01-02 08:30:12.375','2027-01-02 08:30:12.580',NULL,'{"model_id":3,"name":"words","labels":["negative","positive"],"feature_count":226,"row_count":30,"counts":{},"version":1}','{"tokenizer":{"stem":false,"stop_words":[],"kind":"janome","base_forms":false,"parts_of_speech":[],"punctuation":false,"user_dictionary":["使いやすい"]},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"bernoulli-nb","alpha":1.0}}','{"kind":"train","dataset":"reviews:1","name":"words","recipe":{"preset":"bernoulli-nb","tokenizer":{"user_dictionary":["使いやすい"]}},"seed":0,"folds":5}');
INSERT INTO "job_records" VALUES(5,'train','succeeded','bulk',2,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:12.582','2027-01-02 08:30:12.585','2027-01-02 08:30:12.611',NULL,'{"model_id":4,"name":"letters","labels":["mixed","negative","positive"],"feature_count":300,"row_count":30,"counts":{},"version":1}','{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[3,3],"counts":true,"min_documents":"auto","max_documents":null,"limit":300},"model":{"class_weight":"none","kind":"logistic","weighting":"idf","c":10.0}}','{"kind":"train","dataset":"reviews:2","name":"letters","recipe":{"preset":"logistic","features":{"character_ngrams":[3,3],"counts":true,"limit":300}},"seed":0,"folds":5}');
INSERT INTO "job_records" VALUES(6,'promote','succeeded','quick',NULL,1,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:12.616','2027-01-02 08:30:12.630','2027-01-02 08:30:12.642',NULL,'{"name":"default","alias":"live","promoted":true,"comparison":null,"version":1,"previous_version":null}',NULL,'{"kind":"promote","model":"default","alias":"live","thresholds":false}');
INSERT INTO "job_records" VALUES(7,'train','succeeded','bulk',1,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:12.648','2027-01-02 08:30:12.652','2027-01-02 08:30:12.689',NULL,'{"model_id":5,"name":"default","labels":["negative","positive"],"feature_count":955,"row_count":30,"counts":{},"target":{"target":0.3,"precision":0.4,"coverage":1.0,"out_of_reach":[],"labels":[{"label":"negative","threshold":0.0,"answered":11,"precision":0.36363636363636365,"recall":0.26666666666666666,"best_precision":0.36363636363636365},{"label":"positive","threshold":0.0,"answered":19,"precision":0.42105263157894735,"recall":0.5333333333333333,"best_precision":0.5}]},"cross_validation":{"row_count":30,"accuracy":0.4,"macro_f1":0.3891402714932127,"log_loss":0.7508578062657059,"calibration_error":0.19817137989001077,"coverage":1.0,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.36363636363636365,"recall":0.26666666666666666,"f1":0.3076923076923077,"support":15},{"label":"positive","precision":0.42105263157894735,"recall":0.5333333333333333,"f1":0.47058823529411764,"support":15}],"folds":[{"fold":0,"row_count":15,"accuracy":0.4,"macro_f1":0.4,"log_loss":0.7479431135893535,"calibration_error":0.21262594816022537,"coverage":1.0},{"fold":1,"row_count":15,"accuracy":0.4,"macro_f1":0.354066985645933,"log_loss":0.7537724989420581,"calibration_error":0.1896180486679917,"coverage":1.0}],"rare_labels":[],"counts":{}},"version":2}','{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}','{"kind":"train","dataset":"reviews:1","name":"default","recipe":"default","seed":0,"precision":0.3,"folds":2}');
INSERT INTO "job_records" VALUES(8,'tune','succeeded','bulk',1,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:12.694','2027-01-02 08:30:12.699','2027-01-02 08:30:12.773',NULL,'{"model_id":6,"name":"tuned","labels":["negative","positive"],"feature_count":955,"row_count":30,"counts":{},"objective":"accuracy","score":0.8333333333333334,"starting_score":0.8333333333333334,"held_out":{"row_count":6,"accuracy":0.8333333333333334,"macro_f1":0.8285714285714285,"log_loss":0.6204551533891794,"calibration_error":0.4619363061363532,"coverage":1.0,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.75,"recall":1.0,"f1":0.8571428571428571,"support":3},{"label":"positive","precision":1.0,"recall":0.6666666666666666,"f1":0.8,"support":3}],"counts":{}},"recipe":{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}},"changes":[],"trial_count":2,"best_trial":0,"version":1}','{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}','{"kind":"tune","dataset":"reviews:1","name":"tuned","recipe":"default","objective":"accuracy","trials":2,"seed":0}');
INSERT INTO "job_records" VALUES(9,'cross_validate','succeeded','bulk',1,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:12.781','2027-01-02 08:30:12.785','2027-01-02 08:30:12.813',NULL,'{"row_count":30,"accuracy":0.4,"macro_f1":0.3891402714932127,"log_loss":0.7508578062657059,"calibration_error":0.19817137989001077,"coverage":1.0,"majority_baseline":0.5,"classes":[{"label":"negative","precision":0.36363636363636365,"recall":0.26666666666666666,"f1":0.3076923076923077,"support":15},{"label":"positive","precision":0.42105263157894735,"recall":0.5333333333333333,"f1":0.47058823529411764,"support":15}],"folds":[{"fold":0,"row_count":15,"accuracy":0.4,"macro_f1":0.4,"log_loss":0.7479431135893535,"calibration_error":0.21262594816022537,"coverage":1.0},{"fold":1,"row_count":15,"accuracy":0.4,"macro_f1":0.354066985645933,"log_loss":0.7537724989420581,"calibration_error":0.1896180486679917,"coverage":1.0}],"rare_labels":[],"counts":{}}','{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}','{"kind":"cross_validate","dataset":"reviews:1","folds":2,"recipe":"default","seed":0}');
INSERT INTO "job_records" VALUES(10,'compare','succeeded','bulk',1,2,4,NULL,NULL,NULL,NULL,'2027-01-02 08:30:12.818','2027-01-02 08:30:12.821','2027-01-02 08:30:13.643',NULL,'{"model":"stems:1","against":"letters:1","dataset":"reviews:1","row_count":30,"accuracy":1.0,"rival_accuracy":0.9666666666666667,"difference":0.03333333333333333,"low":-0.040872797540369724,"high":0.10337279754036972,"wins":1,"losses":0,"p_value":0.25,"changed":1,"seen_rows":30,"unseen":null,"verdict":"unclear"}',NULL,'{"kind":"compare","model":"stems","against":"letters","dataset":"reviews:1","thresholds":false}');
INSERT INTO "job_records" VALUES(11,'cross_validate','failed','bulk',2,NULL,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:13.647','2027-01-02 08:30:13.651','2027-01-02 08:30:13.663','100 folds need 100 distinct texts, and there are 30. Use fewer folds or more rows.',NULL,'{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}','{"kind":"cross_validate","dataset":"reviews","folds":100,"recipe":"default","seed":0}');
INSERT INTO "job_records" VALUES(12,'predict','succeeded','quick',NULL,1,NULL,NULL,NULL,NULL,NULL,'2027-01-02 08:30:13.669','2027-01-02 08:30:13.672','2027-01-02 08:30:13.692',NULL,'{"row_count":5,"abstained":1,"label_counts":{"negative":3,"positive":1},"counts":{}}',NULL,'{"kind":"predict","model":"default","all_probabilities":false,"texts":["Great, I love it","It broke and I returned it","とても使いやすくて満足です","すぐ壊れて残念",""],"explain":true}');
CREATE TABLE job_setbacks (
	job_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	claim INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	worker TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	error TEXT, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME NOT NULL, 
	CONSTRAINT job_setbacks_pk PRIMARY KEY (job_id, number, claim), 
	CONSTRAINT job_setbacks_job_id_fk FOREIGN KEY(job_id) REFERENCES job_records (id) ON DELETE CASCADE
);
INSERT INTO "job_setbacks" VALUES(11,1,1,'cross_validate.run_fold','vm-33de72/1','failed','100 folds need 100 distinct texts, and there are 30. Use fewer folds or more rows.','2027-01-02 08:30:13.656','2027-01-02 08:30:13.661');
CREATE TABLE kanjo_identity (
	id TEXT NOT NULL, 
	CONSTRAINT kanjo_identity_pk PRIMARY KEY (id)
);
INSERT INTO "kanjo_identity" VALUES('0b519d1a8e57471689865fa51cf9d74c');
CREATE TABLE kanjo_revision (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT kanjo_revision_pkc PRIMARY KEY (version_num)
);
INSERT INTO "kanjo_revision" VALUES('0001');
CREATE TABLE leftovers (
	owner TEXT NOT NULL, 
	owner_id INTEGER NOT NULL, 
	CONSTRAINT leftovers_pk PRIMARY KEY (owner, owner_id)
);
INSERT INTO "leftovers" VALUES('job',11);
CREATE TABLE model_chunks (
	model_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT model_chunks_pk PRIMARY KEY (model_id, position)
);
INSERT INTO "model_chunks" VALUES(1,0,X'08010000000000007B226B657973223A7B226474797065223A22553634222C227368617065223A5B313031365D2C22646174615F6F666673657473223A5B302C383132385D7D2C22747261696E65645F6F6E223A7B226474797065223A22553634222C227368617065223A5B33305D2C22646174615F6F666673657473223A5B383132382C383336385D7D2C2262696173223A7B226474797065223A22463634222C227368617065223A5B315D2C22646174615F6F666673657473223A5B383336382C383337365D7D2C226761696E73223A7B226474797065223A22463332222C227368617065223A5B313031365D2C22646174615F6F666673657473223A5B383337362C31323434305D7D7D202020994E69EB8860B12B9677D9C11350CAD72C00000000000000EE55F953C64A1E2224DBFE95E8987211E78CB4728BFEB974A667DA33A5D504E74AD16DD1601C2B97978F56FA248180ADB27D48D42D7BB4B20963DA8823F644CAB0344CE5BD12E93594A1D3B39BE0DBA6DFA39ABD4A628FB88486786507844533206F789F65C01BC856D92281943A419B42AE7FCE715B56F2449BD69AE152077A4777D9C11350CAD74458B78949825529D5DAFE95E8987211AC5639920D41F5D768A4870C7AA7A2F0B4FF29A4E2BB3ADF81E78C3515EDC0E4822F20DE61FAC40EB73C0666482ACB38D7CF56DA23DF4C1E4112DCB6F0445AA1A64262C3552A45F4FDB6B690F59402D13D7F948A121F7FA21AEA80BEE8997FD98B014ADFC3CB2A4DBD49897A1E463B8CAD00193363C3193C9167A68233AB4064CDF6486E87009F17744C36D8F0C41EC3B5520F57B1CD3B88382F20DE61FAC40EC6D5B3F15FC2E4A495BBC51368E76C07B2A871EED50A77C18A364B2258CC7B4723620F9B387BEEBBF2B09F2B3A95C98BC76EBA93B9DD28F592A5E82F7E27BD131BA0AC9989F33FDF78C3A17C6656B1CD1013D82AA4CF4674C1097196AF081E5F377185B502C09CB216B32CCDEDEDFCF4F944F033E67495E8D940E11B5A05CC24519ADBC16B7848F3A4A8C91A1E3EC3A72946A6623E122B3946E44F9F6A7CF544F00227453C1E0C77B8983D466E1B4E84E8DDD316F1BC494AFA66071512C2D28E987F770A737AE86DB83CC155B91B2BAAA9909A602AD403DCE8C68AB08F1F5850EBBB38E01FF5D963B3B8012CC0F30B298368831D6FE32B8287E78C3515EDC0E4C1047B7B4D39AF7C8128D333970221270ABEA1363EFB72F359A299637465421A149680E0DB0AD3379E80C880C679B43F477184180000D762B4C202D007071F7CD95D175CAC5F3E5C5624FAE0EA610B12D0CECC7AFA445844FDEA2561E5E4B294F4F84E220425E207FFEE31F59F02DA43A25A0B6E1D34D8A8A1BB38E01FF5D96377942B065F56A459B6AD818BBD16D5FBF8D7B632FBD39E5D9E0F5109033ABAC88DF1562A31192949A208E4F87D3C1E615FC934FB1E55C88AC636DC3AC54C64C6D36A8ACC6B81A0AE371AD3AA0C65A01C76242F0D55D2E84EABCBE2328F48748AEFA36B1851B05A06DE6851A3F8ABBAF7383F18C0A1B7ABD8E331FBD6F6CB8B7238D2762EB47EA929DF0AC2EC9CA0DCFAB5BE44F70AC31D28A9CC051AA2C2E8F23A789AA4D2778B992DC217F2F1911094A5F9228C6C3DEB2F1EC934FB1E55C88ABA6FDB763C9900C3846A8ACC6B81A0AE11F7C65B9E54815DBD9451D23DC1704E0DA279AB76EBF6536A50FC8AEC59A75CBB10F6ABFF84ED83174C026C37BB5849AF06393B491F05F3A906393B491F05F3F320EB25FC4A3405EA6CAA2021B764ABF6EE9B2C647065D5BC990B0E2BE552F8A9E81E464371485FA1A6E97601C82BDFE52E89C645C35F4760329468A026A9840C1BA146F0077FF4840ECB6892C91D93F6AE0B2290C335AB8445448C6AEEE5A6894FF81B97453798D6F6C65B9E54815D799451D23DC1704E8963144B8579C0A30C019F38176FC9E6972ABFE831CF3502B820EB25FC4A340508F213528BE142E02AEFFE8DFC1E09B41CE1435844E87B601D5E3FEEA279D3B2F0D2EF1EBA71A7D1590BDF922B596DA4379017A253DFE8F83859F0BA3C195186D20859A665D2D9CF765B9BC0D6341C8E48EC6F8584D716330EEF0391A2548B8B6780382C140F0551DEE3AB916252417631E6BE93E27583CD865BE4B0E4F692F249526566022D6981600E6F816BDB75D3C216C2B4DECAE8F8CDF113528BE142E0E1EEFE8DFC1E09B4D4E0435844E87B60AED2EF1EBA71A7D1BB04073B9FFB5E508FED242F1B94D65CE29273558B13411E07CE97C34E3C3FE4AA303FB22EE96E832A996907ED9332D5D792D29F43CAA9E42F68EC8EB3EBE499B46D15F1BC92F5393AF1D2FCB69E9A6F2F3BE06EE194D53209665934042EA0CEA3143D5E1BC290EF7B4D3459CB1FB3222EE9F72079717EC7585A09431DB824EE8501AB3CE8BB71275C34B59CF2AF11F94E04DF627F5D976F7B1AFF11B528CA0E8C82F3F40E2B24C02209B125F4996199D8097A6C956C604DB8818D089762E5DE54ED242F1B94D65C44A6BBFCB12A7848E71ED42F328E44E4187A60CF859AC235D7A07BF5A17C7BA4F3ADD50CF9EC6F013909F98E86560DB7410C18EFAA86167A99A38415EE262C406276106FDF0A441B121EE189012C956D5981C1603BDFF75CFDF98102DCE7285382B8A416CCF8B1303D4AEB2EB7F028FFE62EC9DD2993535FC889B33DA69D286ACEF4FCD3455E497D45E7C45909AD20D2268E5CB034B5342203ED2D67823181E1F90B18EFAA86167A50A38415EE262C4080F46786AB8308C80F81C1603BDFF75CEC472D8BB4CEF7DBCD553926F3A9B62C46597C9A334B56469C1C3003AF795A52261F22299130BDFA9982519C69EEB21C1B530EC5F25F5928097316E01D6675B21A957836A90DB14C0291F54038FB65CCC426BCB5CF76A267B1472D8BB4CEF7DB460716B153200AA10C597C9A334B56465A1C3003AF795A52EB1E22299130BDFA095401B2B44DD6FB038829F75145D04E7AF63AD1E71ED4F9735299D3E084E139098730A20E0FB2B223D04B316EC70D9A7652D4D35F90D9BE1BD04B316EC70D9A6898CD5F56101A654C52446944EB2CF223F462954AA2BF2BF674167552FCE44CF70A52422B0DF17D7C5CAAA194079B8F3E88E72B476E89AF21F3F9C6004299F694C514E38F8A5685A4976A5C8BC413F5ED8930104B935EBE7B3074AA1BA3110AB6C306C28A293A1EEC8FE66609691322DE81DE71C2888D8A4B6659778814965B099618473ABCB8658EC3D5BD1EA4A3091998CD5F56101A65AB3CC0AD0D2823B1E883DDAA44E2C8373BCBFFF98D9CC2BD9DE240FE34C275081FF960489914F4A278F4A4E23052BB20B1D03D8BBD03DDD60B21F07B41187B73FFD1C228F1187C6E6228F615ABFE7536887A5FBA933EB238DE6638050572A992F86E440D1C77D7F04538673CC6279679466D0E84E40E7C60A483DDAA44E2C837E4F860489914F4A2AB1DF337D79D5A66D263144B8579C0A3F20CFDF5CD3EFFBB04BF0BABCBFD96AFC7B80A2DC7A15A4F807F1F8160F7093C4C9017A253DFE8F8BC1F38041EB642C9A29B99ED2E8DD1A8D8DF0B85A69E95C06902A5BBADFB923F131B53D9959055F073F420D1509803B0C535D1C68FE545712C347D7B01B879B3E8E8DACF931A03DE9E11A2A435AB1C8BE003598DACD4B4E2B095E94F53C4E34DBBBE0BABCBFD96AF435F0D2AE0A7943A91E967692A7D3C98679B99ED2E8DD1A885725BFB911C784E11DB96F5CA29C69A89B858C3305A0932D71CF3C6B4A116E6DE1A73FD104261995EE83EC0147F5B9C561059D6C22FB1E7DAF05992327211E9BE6CFB72B120B4EE21A20EC7362DB87CEF37AED48A32AF2F0BB50E0D8045AC2CBCB5FD3FB7F9F9783D725BFB911C784E30C4BEBE9CA3B8059D1CF3C6B4A116E6E0E1C80EBCF016A64D393881A726E62EE25CDD0B4255815AA8271A004049E82C47C6ED598D0B0CE85C381CCF53A936CD2DD8D11F05D45FEA12C4B974F38C8F0007DF4A83D6225B7D53AC0B087C814F8E9F8713BDC8AA31C0BD3B4E240A540907B62D464DFECD7981BD61A27C97EE925B2FF14B2AF3012339827420FE1D7C37C0995CDD0B4255815AE28E877C70CB44D1A74DA431DF7B239073540000000000006F820000000000004F3000000000000043530000000000007D690000000000007E300000000000005F30000000000000493BCA56D8BE8118374301944F5929ED6DCC2E9F188CDC46736A62C1EFEA4A5F04B6510412FADDC5568C413F1C58F1395EDF8F7697410A05188EBB76D1FFFB64473BCA56D8BE8118DA266C95DC65BAB0815162C1EFEA4A5F86DC45B4C88403027C6D9539E825AD2BBF8C413F1C58F139A155EE9D2AB120468C6D9539E825AD2B074EE933B4F3681D26F125767AAD900419EB96EF89F18B46EEDD769F692E115C701E2FE351EA144E6D52F0A1CC4FD4ED55C8BFA655D7DA6AF1688A64BBC6314912CD8B59A7D5CB5DC9D4907707BA21C87B1A3E86B78C3ECBF244239308753A8A715AEB12EBAFA43E7ECCA29D80FCB0EEAF8C4CDC6AC49B4F9B1ECA62F25214B25A3427B9B6313A21C68D4A92189828D24A90000000000000893000000000000072300000000000009A890000000000003300000000000000736B0000000000004D520000000000008C5F000000000000505B0000000000006B300000000000004A300000000000008130000000000000414057B1388781F08B00BB253276BE797AA31CACAC2ECBE98D1862C1EFEA4A5FE5AA211623EC82128F8470A678FC86DBBFAA211623EC82126E1862C1EFEA4A5FC0A31CACAC2ECBE90061C08FA83376A2864B396FB57E83DD4589E49CEEDF02F50E78CA4F9334237E6E5B55508836CC42AB5928259107AD5B3214CA40AE67821CEABE46A99215A962DB91644137FA9A29931F672B66A802882720CDC27CF7DB22BC652A385B191C68E4652A385B191C689DC9CD1B571EC72045731DC9F26CE9A2F5922AAC5686CFB2678678CD1E52828F5113FFF462DCB99AB02286A56BBC9CFD616F6950F861A9918FB677C0E2AA60812C0CFA8AEC1E0272DACED69BD79AADD2486B4662232F6698A00F5CCADFBBC113A912B365171AE0A6264C16D1CF68BD4777791E37077C956696B48C5B538BCE1E19AB9364B9E8498163A68F6A31DD9F7CDAB8A9948040F19C76787B8BF145975C55FB1722698197B00E5FBB05658642695758000000000000C588000000000000014E000000000000E75B000000000000307D000000000000E8900000000000004D300000000000008B30000000000000F2FDF9DCCB21B2D6130940865E375B39053662C1EFEA4A5F02121B3182FE4D85C4C55356A1C6537CDE2E3D2E80C1240F4B09907697410A05F804913CEF65D6C0F6D84F41B5A7BE96B155EE9D2AB12046652F3D2E80C1240FA72ED79669724B74BC8C413F1C58F1392A2F3D2E80C1240F8594AC40A96482FD06B3F2AEC647ED70B7370EC7231D8F6DABA2B61496DFF14ED23053DBA91A64990277A439BDBC02176E7AF80FC2EE840D9D0E287DB87C0061ADFB4815CC2AA2959AF653314803A857D1DF5F2AD92C0CA5A6D663192CE49DC7593A9F513D093D0633F6CEAD4ECDB104F61B9B511A34E9C6040091783A36291221186D5E3E57F574D48170FB592620504B469653DB1902432DFA0BBCFFFC4E764FB462C52FC13988554F000000000000EE76000000000000EA30000000000000D430000000000000C830000000000000FC45189B1098FEBEB74EA3C59610FEA923F10740DFA8FBA692A8BCD8188E8283650374AC20ABAEA9789C1742367113C16093E0117CC6CFC7729C1742367113C1DDAA211623EC82127B370EC7231D8F6DDE8C413F1C58F139B7AA211623EC821216380EC7231D8F6D82B15A516C0B88055807F4607B95C36C5C6B9744779A6E256F357669C9E0290240B3F2AEC647ED70A355EE9D2AB1204665652A385B191C68E9C04D5CB8A302C77958407C224EFF739FD9C1AAC632DF82B1AFC0654517AEA1367813782F7873B3F3D0F72AE7D42806A93BD2E3257C5C9E70E8382F8EFADB50934132AB9FEEE00B55A524D35284C69D829EEDEFB5393973AE935146E181537837D623C616DDA48F26C3060206EDCF3EB2E11F500DE7EB8B1097BB34C08385EB0B1391405113EC521B976FE437795D7BFFF2530D2BECAC251918EC920691E04E332CBCB72925A95D1F750000000000003057000000000000DA30000000000000E930000000000000895B0000000000007D3000000000000075B5BD74A38459835CA2242E0ADDC484DE1862C1EFEA4A5FE7EFB25CD46F10226D3510D2B2915067FA3410D2B2915067665A3D2E80C1240FD633FA988414F563EE3E13319ADA469673D9A31E7137E9A72E370EC7231D8F6DA3FFB8B23174D9DE8EE0192F0B92A4A05358903B146047AA3762D964F8C59AE8689F188691DF5AF7C461D964F8C59AE8E709A3573D316FE42521BE5335D692B60F505B79C5574BFD5E1B4FC2CE710FD323D3D9801D473E1931000000000000007F4F000000000000B9520000000000009C670000000000001F67000000000000855F0000000000001659000000000000151E3EC4E97067EA2381BCD8188E8283A91640224EA1159C33590EC7231D8F6D203BCA56D8BE811844B3F2AEC647ED706F68189B1098FEBE1FBD94D8D261141BDEAD528940CFC7BB85A31CACAC2ECBE92F6D9539E825AD2B556FDAF550BB41A3CA43F461AD5FB17A1DD8C0C59B13FEC8DE3D8CD531F315E22B1F01944F5929EDF5C28CDB720D1594DA91960BBACE528BC44C760772A0C951C6EC3713C52EAEAD2FF59D522482139CE52A1690EC77BEC7512F3F6FF4F41838AF2641EF5C29762FC10E1CECE767DD3209DBAB45178DE45B14AF3B54B55F01587C4989156C08C5A86457FD73F207B9009B07671F213C2A99D13EEE775ABABD69E24DA57EF126D40EA14E0000000000005679000000000000CD6B0000000000001D60000000000000FA51000000000000996D000000000000626B00000000000093300000000000004877A8BF7112FA6775DDAC40A96482FDDFDFAEF77A912B5F31DB8410BF014DE28337C08FA83376A2535FFA59BF59EEB926590EC7231D8F6DB5ED01E06C90B00F5BF0F2AEC647ED706FDB5BCA0FBBFB2D665362C1EFEA4A5FD4FB62DC36211DC1D455EE9D2AB12046E8830A0F62ADAD40A58ADAF550BB41A3F9B5510412FADDC5586E0EC7231D8F6D0B62BCD8188E8283EEED5B03BC3FDC0C2473529C8F63403117D1572BB4709492483A59C3B4F98786157F074D2D0AD174BB93927E687C610059FFAD900672F8487DEEA9104502D0821A30540D2BECAC25E59D59BFEB9ABB36175410554F7B0EFE406440BB76115449E66FB3274813754ADAEDFD14AB7147A69F1ECA62F25214B20B6F848419D9E41CCF7910E7C253E5132C216D825B6EF0A6ABBBE6B7D0A2F1F36F34BD29D4147221AF736889B26FCABC82DB89E7A42D24076972000000000000AD920000000000003159000000000000B430000000000000DF300000000000007B30000000000000683000000000000069300000000000003854000000000000DC75FA988414F563CA79D160C487F59891AB1DBA367539709A370EC7231D8F6D47F646A99215A962709D1D80F30CE98E6F546742C2C9EF9193370EC7231D8F6DEA38DAF550BB41A3DB83A4774B5ED4A5175C27D973D02539E107C08FA83376A261E10E20FE437A6B8BAB87AD393B5CADEA830A0F62ADAD404B4BD22CF3B4934B77320449587E13D07F93E0117CC6CFC7EB8A19A9EF04FAFF92E079178ED5CB8AB984258765E8AB92EB07F3592CF7F09BAEB64CA375FB97E6140BC2ED56BFAC071CDCE1869F4F8AB4D840E9DE19A36C4871CF6C825B6EF0A68D89392B0A07E8D3AB2C8610247F80C3E80A68FF15D1159523011C136CF45C26CEF1C6DB89A14FC5129C948FE75029DDE695A5E5354754507875548FB2036DB6F726495BECFD72BEA942D74D9C3914C708A524D35284C69D384F000000000000AA60000000000000E0300000000000001EF60100000000005BAB97D4DBDEB2BA6D00BB253276BE79AE4862C1EFEA4A5F3DBA0076EA647CDEBB8C413F1C58F139A2B3F2AEC647ED7089D871582D4A5DD7FE3410D2B2915067B31F672B66A80288EF0E3FD33D9F6A0FE5564D90C585F81A293870C199424F28A922DE542A55B366D560EBE49119F97B999C22DF84DDBDD6FF9A6F4D092A1DE0DE627E07F510CEA334CFCC5423184D5D6B3CF97DB077E0639D1ECA62F25214B23B75000000000000CF500000000000006F30000000000000D930000000000000B830000000000000E5300000000000004A5C0000000000008B89000000000000C49E00000000000072820000000000000842E360EDD46AD13CFA0234C564E5444C2F3D2E80C1240F8E1091284C8FE000DF7368DD1AF6D8834C6B9744779A6E254D74CE743145B21E2844E6D4CCAA72EE65E88F7697410A0512C421905DD9C7AB8B370EC7231D8F6D734EE933B4F3681D099446A99215A9621E1091284C8FE0005927D22CF3B4934BED88A3C59610FEA90F06DCF9D65C43987AB4189B1098FEBE1E31A06D95AE995F082A31823E6784A08238DAF550BB41A3671862C1EFEA4A5FBC3E13319ADA4696739C1742367113C190266C95DC65BAB03F07445A32AF3EB3C3A4DD065ADA2020DDFD54E3FC507E53F6B75DC671C665253D6D9A11E8ECDA5CE951E94BB977746F20C05D23D0E044A082ECDC88012ADDB2EB9EF07D47A0FD8F4596BC29B8DBDA84176095E44DD5B056902AD9359DC857665C29C04BCE7D8F58706BC7154A8520EDEECBF30BF1955790656D14361A02476517187A1E25C4414AF0761690EC77BEC750A34A04B7419E7C2CE65B3C36A0C61F247FDBA97F58BE34191EF774AE935E8D28A7F00FDACA7D1E5EDEC2E593AB39EC236483AE477413EF26710000000000005230000000000000ED8100000000000016600000000000005487D6C5B8F2F6F8050121BD48C597148D4EE933B4F3681D9E2ED79669724B74CC2FA3C59610FEA91BF51CACAC2ECBE943B07E60DF29B26D78370EC7231D8F6D5B1862C1EFEA4A5FC3B2F2AEC647ED7031EC8F7697410A05A1FAF0DEAC056A6641D2F2AEC647ED70AD1640224EA1159C83830A0F62ADAD403B2675912A3636FC0FB86BB5F02ED36025C569237425FA7714A3F2FEB4EE3582715C55E8EFD3CEB61D1E956C0E91E99D5D3B1BBBC766C59EFF290E7289CC9298FFD572182816E4B382F2530D2BECAC25A7AE8D6B7321CA0D7AD5BFCC96CC9F4A619B5A8E8F8AB2C738BB22DF84DDBDD623D93D172A81D5A4BD60C008A0B53004AD12B365171AE0A6A66E848419D9E41C0B500000000000000553000000000000778000000000000034580000000000004D91000000000000BF4F00000000000029520000000000002E18FCBEBF326C224CB6B1A2E4848C13310940865E375B399CA31CACAC2ECBE9019446A99215A962547F3D2E80C1240FC188AD69DF54A648E3ADCA756F7D1C352A903D2E80C1240FAACFB279E4ADA10217A3B61496DFF14E059446A99215A962083F672B66A802884E3FDFF4AD0FF429BAB6AE3E7BE9DF1B9F5D990FD7B6A7966E3A03A3A59CE89A99E45E247A0083A1DB015DB5C17CE09292986C5102B0D366107671249016449BC218557A3ADA2A7C3EDC3879B4C4D755F9BC7634956F3F555C6F96CF9A509833D887E8332F997A184658964EE896B1DF01D8BBC6B15809A4A1A5C1F442101CB1F58DB354ED1304F63B6D000000000000CE6B000000000000E565000000000000084E0000000000002B59000000000000B3155041B5A7BE96A049020DF3089D15AB6A3D2E80C1240F9F8CCF8F787B8480A6FA97402712A66AC81640224EA1159CAA370EC7231D8F6DAF652A385B191C680C3662C1EFEA4A5F037424AC9452D2D8F06BA84669EFA2DC482EB3C00561B9D5AEAF2723BF656F8EEE79934A293D22D34428F73908BA9598E5076C3BAA96A9397E779B75308C0AB4F1F49D522482139C20FA0BBCFFFC4E7647679A4EC492687F7D2CBCB72925A95D7DCB4FABFD52C6A76FDC018BD4420961B8E0E7D551D260C6A9D26B4BFFA8EC9A4F650000000000001F610000000000008C800000000000006F60000000000000CC5A0000000000005A3000000000000040770000000000007454F3AA76BF24B6D1C20BA3B106D72D328FC9DA1651334309C446A99215A962054BD61F2A57B367F291644137FA9A298270189B1098FEBED093FC9E91360095CDAA211623EC8212E9E174B7149353068966672B66A8028826C44F728BA8735711B3F2AEC647ED70E18C413F1C58F139421F01944F5929EDED94DAF550BB41A3B0AB1DBA367539704AB3F2AEC647ED70A32ED79669724B744C9C1742367113C1D03E13319ADA4696C8981ADA61A9688379F804E4CA48A347B5B212E7D1F8EAB843640543AC4562BF09866252A3AF7F6552F740DADBCC9BB30206A735B3C904B279875C0605AE7F3D3913FFF462DCB99A0A808AB607536928D3261BDB48F25B1AD95C2C448FF188D15148683EE7A45F0C574F3F34F837B142390831C40DEFF9524F7456EE9B16D0455E2AC8DF5E23BDEB62B1B26DF51D4D9EF68B2AF1DBA563BB35F59D522482139C19F1D48B45520B7D940F677B544F4B99637C2A4A05E99FD4F28F94D7112E8F48A48A0000000000000D690000000000001A590000000000004E30000000000000C2530000000000000380000000000000F86600000000000059789EB273F92743AB90AF03A143BEC91E4162C1EFEA4A5F172EB6D217DAF35AB1652A385B191C68A010F7BF62DEB99B84D6F2AEC647ED70794DAF9CD76281E2495BEDBBD12C8397902C9BFD6AD43D604FAB87AD393B5CAD31B3F2AEC647ED70342F91284C8FE000AFFDBB898CA29FB7236F0514DCA72F21839693B157CA2AE3BB303033B901280C11A6E4A9704635E4A2945C19B0FBDF8CEF0FAD91B34241EBBB2EFEDB2E4CE0811B2D5A64CCDCC12E87A3933A26C849A4BB851FBA6DC928C8F0F2530D2BECAC25AAF18E1D286FA009C45A350BA571A23D6100000000000000DD1FE7E23A154B96B1D50D54C5C713BF86E78C3515EDC0E490C0752E54AEEB12B355F7278CFEBF556900000000000000270000000000000074000000000000002E00000000000000A9C937B443A963611ED0B1504DBCE2528227A679057587E0E30A800A9A9EBC070BBE5697818696D339BB4EF8D90B1D63FEBA4EF8D90B1D63501B6BC9A3E95304B3BA7A8614382AB849236B2F7A82896E79BA7A8614382AB807520000000000008C300000000000004C3000000000000001300000000000008A3000000000000057300000000000006A300000000000000230000000000000B8A31CACAC2ECBE90C276C95DC65BAB0E69482A10BCDF1E07330000000000000923000000000000048300000000000006E300000000000005930000000000000162838C409046DE66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002C670000000000004B300000000000008F30000000000000FC3000000000000072A31CACAC2ECBE9936D9539E825AD2B6330000000000000D73E13319ADA4696362F3D2E80C1240FB452EEF20BDBB9BA5B30000000000000A555EE9D2AB120462C5EBF36CE0C8BA4342F3D2E80C1240FFA2451B69C18189ADB5A59F498E74A7EB78C0000000000003478B74EDC9A221D6929913CAB42A81F4BB5101E4BA0C52F0DB78A2F04D1B3316D1870E017EFEF39FA0DB525472F083FC00E9D62C926943F4DC7267070189B4995F740C12ABC3A4C9741995647A0F254F4273447EFB9C05A8F5A23435D97DE619BB49BA96BC7CC6F841F0B0EB0BDE47142D9ED2959216472357F9A9F4D8D087870451175E3422078350FB8801F068D80F9208F6B59AB1787E77271D97E95FD8BE2D2B19EA5AB5F95CDA17E8027F988972F6A85E34514C8A994608585F315B8AA88CB0E3521D45BB25FE531DB9DFDABBF94C2B629ACE7B8C8C4D3A2D7D5581BCB1E71A3D53301AACB7013945107319BCDFCBA2F2364C286BFB12E923FB12E923F4330653EB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FEB90C43F4CF9A33FE3A9273F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FFBB3B43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FBB56F53E4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FBB56F53E4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FAE3CC23FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FFBB3B43F787CA73EB12E923FB12E923F9253AD3E4330653EB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F78BA283F186C3A3FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F78BA283FB12E923FAE3CC23FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FE7CB0C3FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FFBB3B43FFBB3B43FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FE7CB0C3F78BA283FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FE3A9273F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FE3A9273FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43FEB90C43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEE13E33D9A12063EA0169A3EEE13E33DBB56F53E9A12063E9A12063E075CBB3E075CBB3E79E3DF3D9A12063E9A12063E9A12063E075CBB3E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E075CBB3E4309973DEE13E33DEE13E33DB9E1C53DB8D2B33D9DECD03D9A12063E075CBB3E9A12063E9A12063E075CBB3EBB56F53E2FA54F3E4330653EBB56F53EB8D2B33D075CBB3EB8B0A33D5609343EEE13E33DBB56F53E075CBB3E075CBB3E9A12063E9A12063E9A12063EEE13E33DA0169A3E075CBB3E075CBB3E075CBB3EBB56F53EBB56F53EBB56F53E075CBB3EBB56F53E075CBB3E9A12063E');
INSERT INTO "model_chunks" VALUES(2,0,X'C0000000000000007B226B657973223A7B226474797065223A22553634222C227368617065223A5B39375D2C22646174615F6F666673657473223A5B302C3737365D7D2C22747261696E65645F6F6E223A7B226474797065223A22553634222C227368617065223A5B33305D2C22646174615F6F666673657473223A5B3737362C313031365D7D2C2262696173223A7B226474797065223A22463634222C227368617065223A5B315D2C22646174615F6F666673657473223A5B313031362C313032345D7D7D2020994E69EB8860B12B8677D9C11350CAD7DE55F953C64A1E2214DBFE95E8987211603E2CFCA68EC5EEA667DA33A5D504E758A4870C7AA7A2F039BB4EF8D90B1D63510A3FA707F45EA4822F20DE61FAC40E16D6B3F15FC2E4A47681E85783271390B2A871EED50A77C123620F9B387BEEBB3867071512C2D28E78C3A17C6656B1CDB83CC155B91B2BAA99909A602AD403DCE8C68AB08F1F5850EBBB38E01FF5D963C1942B065F56A459386260D4EBA802A39E0F5109033ABAC8EFF9228C6C3DEB2F5FC934FB1E55C88A8CB95B7A59604E50371AD3AA0C65A01CC4F65A365E2E9BF4C6FE14893D39D74B0DA279AB76EBF653174C026C37BB58498A4E1CF99B3FFB26501B6BC9A3E9530419A9A0E5BC024CD99549D3D06DEEF3931CE1435844E87B601D5E3FEEA279D3B2F0D2EF1EBA71A7D1590BDF922B596DA4B3BA7A8614382AB8C4330FA4862AAB0A07CE97C34E3C3FE4AA303FB22EE96E83D792D29F43CAA9E4F43A7030DCC3A093B46D15F1BC92F5397B09F98E86560DB7410C18EFAA86167AD2CF432F9DEFC5225276106FDF0A441BCDF4F6C10004B4A75981C1603BDFF75CFDF98102DCE72853EC472D8BB4CEF7DB920716B153200AA1330194F0B76B604F9C1C3003AF795A5253C6ED598D0B0CE8095401B2B44DD6FB038829F75145D04EC953BCC13DABD0BE735299D3E084E1398D61E4DE7AB787947652D4D35F90D9BE6898CD5F56101A65E883DDAA44E2C8373BCBFFF98D9CC2BD1FF960489914F4A268F4A4E23052BB20F20CFDF5CD3EFFBBC30275B8F992D97E707F1F8160F7093CBC1F38041EB642C9A29B99ED2E8DD1A885725BFB911C784E7280F2801259B2A0D71CF3C6B4A116E6FB0421726297B2C14D393881A726E62E3DFEA179E6DF8B40A8271A004049E82C47C6ED598D0B0CE8F4FC4D6824DDC08A6A379B8047F40F9E9503044FD8BD1F9D27ED2BBF28C17BE9A31DB0FED6BFF04ABA3732CB6CABF4FF12A3C8E8804710763D49DC2EA31B5160A58AD42D3BC5F403718C3A2D8D854BC888708DF99B62A769DA06F066E7531787C1B7B803DEF53101DE043BA32F6807965271C297C177497E3478B74EDC9A221D6929913CAB42A81F4BB5101E4BA0C52F0DB78A2F04D1B3316D1870E017EFEF39FA0DB525472F083FC00E9D62C926943F4DC7267070189B4995F740C12ABC3A4C9741995647A0F254F4273447EFB9C05A8F5A23435D97DE619BB49BA96BC7CC6F841F0B0EB0BDE47142D9ED2959216472357F9A9F4D8D087870451175E3422078350FB8801F068D80F9208F6B59AB1787E77271D97E95FD8BE2D2B19EA5AB5F95CDA17E8027F988972F6A85E34514C8A994608585F315B8AA88CB0E3521D45BB25FE531DB9DFDABBF94C2B629ACE7B8C8C4D3A2D7D5581BCB1E71A3D53301AACB7013945107319BCD0000000000000000');
INSERT INTO "model_chunks" VALUES(3,0,X'C8000000000000007B226B657973223A7B226474797065223A22553634222C227368617065223A5B3232365D2C22646174615F6F666673657473223A5B302C313830385D7D2C22747261696E65645F6F6E223A7B226474797065223A22553634222C227368617065223A5B33305D2C22646174615F6F666673657473223A5B313830382C323034385D7D2C2262696173223A7B226474797065223A22463634222C227368617065223A5B315D2C22646174615F6F666673657473223A5B323034382C323035365D7D7D202020202020206100000000000000994E69EB8860B12B9677D9C11350CAD7DD1FE7E23A154B96B1D50D54C5C713BFEE55F953C64A1E2286E78C3515EDC0E490C0752E54AEEB1224DBFE95E8987211B355F7278CFEBF556900000000000000E78CB4728BFEB9747400000000000000A667DA33A5D504E768A4870C7AA7A2F039BB4EF8D90B1D63B4FF29A4E2BB3ADF81E78C3515EDC0E4822F20DE61FAC40EB73C0666482ACB38D7CF56DA23DF4C1EB2A871EED50A77C18A364B2258CC7B4723620F9B387BEEBBF2B09F2B3A95C98BC76EBA93B9DD28F592A5E82F7E27BD131BA0AC9989F33FDF78C3A17C6656B1CDB83CC155B91B2BAAA9909A602AD403DCE8C68AB08F1F5850EBBB38E01FF5D963B3B8012CC0F30B298368831D6FE32B8287E78C3515EDC0E4F8D7B632FBD39E5D9E0F5109033ABAC88DF1562A31192949A208E4F87D3C1E615FC934FB1E55C88AC636DC3AC54C64C6D36A8ACC6B81A0AE371AD3AA0C65A01C11F7C65B9E54815DBD9451D23DC1704E0DA279AB76EBF6536A50FC8AEC59A75CBB10F6ABFF84ED83174C026C37BB5849AF06393B491F05F3A906393B491F05F3F320EB25FC4A3405501B6BC9A3E9530408F213528BE142E02AEFFE8DFC1E09B41CE1435844E87B601D5E3FEEA279D3B2F0D2EF1EBA71A7D1590BDF922B596DA4379017A253DFE8F8B3BA7A8614382AB88FED242F1B94D65CE29273558B13411E07CE97C34E3C3FE4AA303FB22EE96E832A996907ED9332D5D792D29F43CAA9E42F68EC8EB3EBE499B46D15F1BC92F5393AF1D2FCB69E9A6F410C18EFAA86167A99A38415EE262C406276106FDF0A441B121EE189012C956D5981C1603BDFF75CFDF98102DCE72853EC472D8BB4CEF7DBCD553926F3A9B62C46597C9A334B56469C1C3003AF795A52261F22299130BDFA095401B2B44DD6FB038829F75145D04E7AF63AD1E71ED4F9735299D3E084E139098730A20E0FB2B223D04B316EC70D9A7652D4D35F90D9BE1BD04B316EC70D9A6898CD5F56101A65AB3CC0AD0D2823B1E883DDAA44E2C8373BCBFFF98D9CC2BD9DE240FE34C275081FF960489914F4A278F4A4E23052BB20D263144B8579C0A3F20CFDF5CD3EFFBB04BF0BABCBFD96AFC7B80A2DC7A15A4F807F1F8160F7093C4C9017A253DFE8F8BC1F38041EB642C9A29B99ED2E8DD1A885725BFB911C784E11DB96F5CA29C69A89B858C3305A0932D71CF3C6B4A116E6DE1A73FD104261994D393881A726E62EE25CDD0B4255815AA8271A004049E82C47C6ED598D0B0CE85C381CCF53A936CD26F125767AAD90044C3000000000000004B6510412FADDC512CD8B59A7D5CB5D715AEB12EBAFA43EB8A31CACAC2ECBE9A155EE9D2AB120465F30000000000000414057B1388781F0678678CD1E52828F723000000000000089300000000000006A300000000000009230000000000000864B396FB57E83DD3300000000000000736B000000000000AB5928259107AD5B6E30000000000000505B0000000000006B30000000000000F30C7BE0C2C55DF3F2FDF9DCCB21B2D602121B3182FE4D856730000000000000F804913CEF65D6C0B155EE9D2AB12046A72ED79669724B742A2F3D2E80C1240F6630000000000000B7370EC7231D8F6DFC45189B1098FEBE554F0000000000002C67000000000000EE760000000000004B30000000000000A93BD2E3257C5C9E72A31CACAC2ECBE9AE935146E18153788E36237007075ABC5730000000000000A355EE9D2AB1204675B5BD74A3845983B630669B5A2961A0D9E5BE9C8F3BCCDC3100000000000000612A8B76A767FA4782300000000000001FBD94D8D261141B85A31CACAC2ECBE9CA43F461AD5FB17ADE3D8CD531F315E2362F3D2E80C1240F4877A8BF7112FA67DFDFAEF77A912B5F105912D21F2F77F6996D000000000000E66FB3274813754AA555EE9D2AB120469330000000000000342F3D2E80C1240FF9B5510412FADDC5DC75FA988414F56391AB1DBA36753970AD920000000000006F546742C2C9EF91DB83A4774B5ED4A52379A7A25325D76977320449587E13D05BAB97D4DBDEB2BA3DBA0076EA647CDE89D871582D4A5DD70842E360EDD46AD16F300000000000005442D57EEADDFD4512C421905DD9C7AB5927D22CF3B4934B8B890000000000001E31A06D95AE995FC231E9681DB7F9D35487D6C5B8F2F6F89E2ED79669724B7443B07E60DF29B26DA1FAF0DEAC056A66AD1640224EA1159C0B500000000000004CB6B1A2E4848C13019446A99215A962C188AD69DF54A648AACFB279E4ADA1024E3FDFF4AD0FF429B3155041B5A7BE969F8CCF8F787B8480C81640224EA1159C4430000000000000037424AC9452D2D87454F3AA76BF24B68C80000000000000054BD61F2A57B36779875C0605AE7F3D5A300000000000004077000000000000E18C413F1C58F139B0AB1DBA36753970940F677B544F4B9959789EB273F927431A59000000000000B1652A385B191C68794DAF9CD76281E2F866000000000000BB851FBA6DC928C83478B74EDC9A221D6929913CAB42A81F4BB5101E4BA0C52F0DB78A2F04D1B3316D1870E017EFEF39FA0DB525472F083FC00E9D62C926943F4DC7267070189B4995F740C12ABC3A4C9741995647A0F254F4273447EFB9C05A8F5A23435D97DE619BB49BA96BC7CC6F841F0B0EB0BDE47142D9ED2959216472357F9A9F4D8D087870451175E3422078350FB8801F068D80F9208F6B59AB1787E77271D97E95FD8BE2D2B19EA5AB5F95CDA17E8027F988972F6A85E34514C8A994608585F315B8AA88CB0E3521D45BB25FE531DB9DFDABBF94C2B629ACE7B8C8C4D3A2D7D5581BCB1E71A3D53301AACB7013945107319BCD704689380AD8F5BF');
INSERT INTO "model_chunks" VALUES(4,0,X'08010000000000007B226B657973223A7B226474797065223A22553634222C227368617065223A5B3330305D2C22646174615F6F666673657473223A5B302C323430305D7D2C22747261696E65645F6F6E223A7B226474797065223A22553634222C227368617065223A5B33305D2C22646174615F6F666673657473223A5B323430302C323634305D7D2C2262696173223A7B226474797065223A22463634222C227368617065223A5B335D2C22646174615F6F666673657473223A5B323634302C323636345D7D2C226761696E73223A7B226474797065223A22463332222C227368617065223A5B3330305D2C22646174615F6F666673657473223A5B323636342C333836345D7D7D2020202020206100000000000000994E69EB8860B12B9677D9C11350CAD72C00000000000000DD1FE7E23A154B96B1D50D54C5C713BFEE55F953C64A1E2286E78C3515EDC0E490C0752E54AEEB1224DBFE95E8987211B355F7278CFEBF556900000000000000E78CB4728BFEB97427000000000000007400000000000000A667DA33A5D504E72E000000000000004AD16DD1601C2B97978F56FA248180ADB27D48D42D7BB4B2A9C937B443A963611ED0B1504DBCE2520963DA8823F644CAB0344CE5BD12E9358227A679057587E094A1D3B39BE0DBA6DFA39ABD4A628FB88486786507844533206F789F65C01BC856D92281943A419BE30A800A9A9EBC0742AE7FCE715B56F2449BD69AE152077A4777D9C11350CAD74458B78949825529D5DAFE95E89872110BBE5697818696D3AC5639920D41F5D74F4E69EB8860B12BD71BD4680308769221EF0FA8FDF927031D39722CDBD064576852D92F26C3215F43CB7E68001D96A40D9BB1CF1974A04D34C8F8A03CBB5231931FE7E23A154B96031E1EAEFC9DDC0865C08D9FAFAEC16D76D50D54C5C713BF5FFB8D18FE0420D0F772C5284480F064776D15F1BC92F539290B6647526AA0238CBB7B9A3958FDD1698A062DEBA5A3AF4C53BD4C994EED5E20EF0FA8FDF927035A0F5109033ABAC82AC8F8A03CBB52318D6EBA93B9DD28F5F599C28B066896B977B6B3F1566A2C4CB7800AAFC2077131E3531923104EAC56F30A641B181E4257618AEC88EC4E7432490EBCAD312C6C11A38CB4728BFEB97411767DD4D63F563DBDD7CEA356D474B8A225ED6AAD143A58F61C472731F586E89996B681BA0EBEE1985B84249D5A3D1A68A4870C7AA7A2F039BB4EF8D90B1D63B4FF29A4E2BB3ADF81E78C3515EDC0E4822F20DE61FAC40EB73C0666482ACB38D7CF56DA23DF4C1E4112DCB6F0445AA1A64262C3552A45F4FDB6B690F59402D13D7F948A121F7FA21AEA80BEE8997FD98B014ADFC3CB2A4DBD49897A1E463B8CAD00193363C3193C9167A68233AB4064CDF6486E87009F17744C36D8F0C41EC3FEBA4EF8D90B1D63B5520F57B1CD3B88382F20DE61FAC40EC6D5B3F15FC2E4A495BBC51368E76C07046E61800855CF2DC5CA79CBE800A1EDF8FF9AC5DF97D27755B14D31C44E20DD991E385979029497A656207C612F1CE303EBCA73197E18B7826EB3E5C8DED017C3E02D28E08930A27EDF39A5E3E0057C55E240FE34C27508A1BFAB9A9313E1A539067444A0A0EF3CE34868EEEB60C11489F0D62148AC802CA5FEE5AA17134A8AC5E648D0F9EDD7471BEF0FA8FDF92703C9FA26A5D8325C0E5617DCC986BD85C2165B7516CFC88A556D15F60E269808650673C5284480F06442AB07650EA8A4BBE3576EE79FD602E60E39780250988C4DBE3B9FF4D005C29733C8033EEB8D57FB7F56B20A04F7AE86CD56C944A38BCF2A6363EF252A67CEDD8A364B2258CC7B47B8983D466E1B4E84987F770A737AE86DCE2E7C7DA9ECD1BDCBEBB715E4EBFD480E65D337D9E32BE3B3FEE5AA17134A8AB0E18027170007C2390EBCAD312C6C11B3F98102DCE72853AAB9BA20865CB4BBB4FEE5AA17134A8A1CD2AA24FDE6E43A764ED6FA78B3B4D61B8885219D40CF1587E78C3515EDC0E484AEF64C04893EEDA8EC6480E503CFB9194CAE2183411B9367CF07CC52C824FDF8D7B632FBD39E5D52E7945F45B0B13B92DF39A5E3E0057C44F1562A31192949937B5A4D192B8EE96F1419B2E5278B4E6C43A332F1D83DDCCA61EEACB61CDC2AF8DC86F3CB686A2E391C84B372341C12F0E5ABA5BA08F184F909C7021B5551A0F119D3AA0C65A01C8963144B8579C0A35098DBB69174D383BEBA692056C131F05657E69E020B79550C6C2262AF3FA74B0738CD89DE85319C67016F5FC3DADA4A6263EF252A67CEDDFD8F17A253DFE8F8501B6BC9A3E95304379017A253DFE8F8B3BA7A8614382AB849236B2F7A82896E79BA7A8614382AB80B1B6BC9A3E95304245713A8B4014B5296B8229E22A230AA20C8F8A03CBB5231440EAC6606EF860DE17BC585A29ACFDF6A63EF252A67CEDDB826920DAA5F6D13AFD0CC2D468A92EEBDD4D7ECF21B427BA85B84249D5A3D1A818FA96EFBF1D64D28EBA0194AA23856C072E8C03F01055405A3FC4B5A50DFE711EF0FA8FDF9270344A6BBFCB12A78482ED51BF23E5CD96A9B1DA8C4E1FF22B45D0AFDA7F24B7E95508304B7DA5BC1E561C08D9FAFAEC16D339EF7667D8ACAF56276106FDF0A441B80F46786AB8308C882AF32E3B1B08E7E02EE67423B388F179D2B7D626B2AC61CF593A4BC5A57B9B9261F22299130BDFAC426BCB5CF76A267EB1E22299130BDFA333A17CFD71B98126E273040BBF6A3A2A85C767B5FB709743B444320F6348ACF23D04B316EC70D9ADE81DE71C2888D8A015660A5436DAD9C9CED88C2DFC8B8CE30DB8362012E8D43EA0A96FFE67B64BC9B5B84249D5A3D1ADBE7ED72F6380B03E53AC2854E794E75044CAE2183411B93C1D7CEA356D474B87763EF252A67CEDD07520000000000008C300000000000004C300000000000006F820000000000004F3000000000000001300000000000008A3000000000000057300000000000006A300000000000007E300000000000005F300000000000000230000000000000B8A31CACAC2ECBE90C276C95DC65BAB0A155EE9D2AB120468C6D9539E825AD2B074EE933B4F3681DE69482A10BCDF1E05A3427B9B6313A21C68D4A92189828D273300000000000008930000000000000923000000000000048300000000000006E30000000000000505B0000000000006B3000000000000059300000000000008D1862C1EFEA4A5F162838C409046DE6C5880000000000006730000000000000E89000000000000088300000000000004D30000000000000663000000000000044300000000000008B3000000000000006B3F2AEC647ED70823000000000000046300000000000002C670000000000004B300000000000008F30000000000000FC3000000000000072A31CACAC2ECBE9936D9539E825AD2BA355EE9D2AB1204665652A385B191C68332CBCB72925A95DE930000000000000895B00000000000063300000000000002E370EC7231D8F6D7F4F000000000000D73E13319ADA469644B3F2AEC647ED70362F3D2E80C1240FB452EEF20BDBB9BA5B300000000000009330000000000000A555EE9D2AB120462C5EBF36CE0C8BA4342F3D2E80C1240FFA2451B69C18189ADB5A59F498E74A7EB78C00000000000068300000000000006930000000000000BB8C413F1C58F1396F30000000000000AD1640224EA1159C83830A0F62ADAD40BD60C008A0B53004AD12B365171AE0A6A66E848419D9E41C3478B74EDC9A221D6929913CAB42A81F4BB5101E4BA0C52F0DB78A2F04D1B3316D1870E017EFEF39FA0DB525472F083FC00E9D62C926943F4DC7267070189B4995F740C12ABC3A4C9741995647A0F254F4273447EFB9C05A8F5A23435D97DE619BB49BA96BC7CC6F841F0B0EB0BDE47142D9ED2959216472357F9A9F4D8D087870451175E3422078350FB8801F068D80F9208F6B59AB1787E77271D97E95FD8BE2D2B19EA5AB5F95CDA17E8027F988972F6A85E34514C8A994608585F315B8AA88CB0E3521D45BB25FE531DB9DFDABBF94C2B629ACE7B8C8C4D3A2D7D5581BCB1E71A3D53301AACB7013945107319BCDF80C24189D4800C0AAD149792DA3F33F5691FC6D19DCE93F071A753F7F4EA23F7F4EA23F9F18423FE3B6903FD747653F7F4EA23F071A753F873B843F7F4EA23FE3B6903FE3B6903FE3B6903F873B843F873B843F7F4EA23F2E2B103F7F4EA23F7F4EA23F7F4EA23FE3B6903FE3B6903F7F4EA23F7F4EA23FE3B6903F7F4EA23F7F4EA23F7F4EA23F7F4EA23FE3B6903F873B843F7F4EA23F7F4EA23F7F4EA23F7F4EA23F7F4EA23FE3B6903F7F4EA23F7F4EA23F7F4EA23FD747653FE3B6903F7F4EA23F7F4EA23F7F4EA23FD747653FE3B6903FE3B6903FE3B6903F17F4383F75E7573FD747653F873B843F7F4EA23F7F4EA23F7F4EA23F071A753FD747653F75E7573F873B843F873B843F7F4EA23F7F4EA23F7F4EA23F7F4EA23FE3B6903F071A753FD747653F873B843FE3B6903FD747653FE3B6903FE3B6903F7F4EA23F071A753FE3B6903FE3B6903F7F4EA23F071A753F7F4EA23F7F4EA23F7F4EA23F7F4EA23F7F4EA23F7F4EA23F7F4EA23FE3B6903F7F4EA23F7F4EA23F7F4EA23F7F4EA23F7F4EA23FE3B6903FE3B6903F7F4EA23F7F4EA23F7F4EA23F7F4EA23FE3B6903FE3B6903F873B843FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903F873B843FE3B6903F7F4EA23F873B843F7F4EA23F7F4EA23F75E7573F071A753FD747653FE3B6903F7F4EA23FE3B6903FE3B6903FE3B6903F7F4EA23F7F4EA23F7F4EA23F7F4EA23F071A753FE3B6903FE3B6903F873B843FE3B6903FE3B6903FE3B6903FE3B6903F873B843FE3B6903FD747653FE3B6903FE3B6903FE3B6903FE3B6903F75E7573FE3B6903FE3B6903FE3B6903F873B843FE3B6903FE3B6903FE3B6903F873B843F873B843F873B843F873B843F071A753F071A753FE3B6903FE3B6903FD747653FE3B6903FE3B6903F873B843FE3B6903FE3B6903F873B843F873B843F873B843F873B843F873B843FE3B6903FE3B6903FE3B6903F071A753FE3B6903F873B843FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903F873B843FE3B6903FE3B6903F873B843FE3B6903FE3B6903FE3B6903F873B843FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903F873B843FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903F873B843FE3B6903F873B843FE3B6903F873B843F873B843F873B843FE3B6903FE3B6903F873B843FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903F873B843FE721293FE3B6903F75E7573F071A753F071A753F17F4383F9F18423FD1AE303F9F18423FDFC4153FE3B6903F873B843FE3B6903FD747653F75E7573FE3B6903FE3B6903FD747653FE3B6903F873B843F873B843F873B843FD747653FE3B6903F071A753F9F18423FE3B6903F873B843FE3B6903F9F18423FE3B6903F873B843FE3B6903FD1AE303F17F4383FE3B6903FE3B6903F071A753F873B843F873B843F873B843FE3B6903FE3B6903FE3B6903F071A753F071A753FD747653FE3B6903FE3B6903FE3B6903FD747653FE3B6903F071A753F873B843FE3B6903F873B843F873B843F873B843F071A753F873B843F873B843F873B843F873B843F873B843FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903FE3B6903F');
INSERT INTO "model_chunks" VALUES(5,0,X'08010000000000007B226B657973223A7B226474797065223A22553634222C227368617065223A5B313031365D2C22646174615F6F666673657473223A5B302C383132385D7D2C22747261696E65645F6F6E223A7B226474797065223A22553634222C227368617065223A5B33305D2C22646174615F6F666673657473223A5B383132382C383336385D7D2C2262696173223A7B226474797065223A22463634222C227368617065223A5B315D2C22646174615F6F666673657473223A5B383336382C383337365D7D2C226761696E73223A7B226474797065223A22463332222C227368617065223A5B313031365D2C22646174615F6F666673657473223A5B383337362C31323434305D7D7D202020994E69EB8860B12B9677D9C11350CAD72C00000000000000EE55F953C64A1E2224DBFE95E8987211E78CB4728BFEB974A667DA33A5D504E74AD16DD1601C2B97978F56FA248180ADB27D48D42D7BB4B20963DA8823F644CAB0344CE5BD12E93594A1D3B39BE0DBA6DFA39ABD4A628FB88486786507844533206F789F65C01BC856D92281943A419B42AE7FCE715B56F2449BD69AE152077A4777D9C11350CAD74458B78949825529D5DAFE95E8987211AC5639920D41F5D768A4870C7AA7A2F0B4FF29A4E2BB3ADF81E78C3515EDC0E4822F20DE61FAC40EB73C0666482ACB38D7CF56DA23DF4C1E4112DCB6F0445AA1A64262C3552A45F4FDB6B690F59402D13D7F948A121F7FA21AEA80BEE8997FD98B014ADFC3CB2A4DBD49897A1E463B8CAD00193363C3193C9167A68233AB4064CDF6486E87009F17744C36D8F0C41EC3B5520F57B1CD3B88382F20DE61FAC40EC6D5B3F15FC2E4A495BBC51368E76C07B2A871EED50A77C18A364B2258CC7B4723620F9B387BEEBBF2B09F2B3A95C98BC76EBA93B9DD28F592A5E82F7E27BD131BA0AC9989F33FDF78C3A17C6656B1CD1013D82AA4CF4674C1097196AF081E5F377185B502C09CB216B32CCDEDEDFCF4F944F033E67495E8D940E11B5A05CC24519ADBC16B7848F3A4A8C91A1E3EC3A72946A6623E122B3946E44F9F6A7CF544F00227453C1E0C77B8983D466E1B4E84E8DDD316F1BC494AFA66071512C2D28E987F770A737AE86DB83CC155B91B2BAAA9909A602AD403DCE8C68AB08F1F5850EBBB38E01FF5D963B3B8012CC0F30B298368831D6FE32B8287E78C3515EDC0E4C1047B7B4D39AF7C8128D333970221270ABEA1363EFB72F359A299637465421A149680E0DB0AD3379E80C880C679B43F477184180000D762B4C202D007071F7CD95D175CAC5F3E5C5624FAE0EA610B12D0CECC7AFA445844FDEA2561E5E4B294F4F84E220425E207FFEE31F59F02DA43A25A0B6E1D34D8A8A1BB38E01FF5D96377942B065F56A459B6AD818BBD16D5FBF8D7B632FBD39E5D9E0F5109033ABAC88DF1562A31192949A208E4F87D3C1E615FC934FB1E55C88AC636DC3AC54C64C6D36A8ACC6B81A0AE371AD3AA0C65A01C76242F0D55D2E84EABCBE2328F48748AEFA36B1851B05A06DE6851A3F8ABBAF7383F18C0A1B7ABD8E331FBD6F6CB8B7238D2762EB47EA929DF0AC2EC9CA0DCFAB5BE44F70AC31D28A9CC051AA2C2E8F23A789AA4D2778B992DC217F2F1911094A5F9228C6C3DEB2F1EC934FB1E55C88ABA6FDB763C9900C3846A8ACC6B81A0AE11F7C65B9E54815DBD9451D23DC1704E0DA279AB76EBF6536A50FC8AEC59A75CBB10F6ABFF84ED83174C026C37BB5849AF06393B491F05F3A906393B491F05F3F320EB25FC4A3405EA6CAA2021B764ABF6EE9B2C647065D5BC990B0E2BE552F8A9E81E464371485FA1A6E97601C82BDFE52E89C645C35F4760329468A026A9840C1BA146F0077FF4840ECB6892C91D93F6AE0B2290C335AB8445448C6AEEE5A6894FF81B97453798D6F6C65B9E54815D799451D23DC1704E8963144B8579C0A30C019F38176FC9E6972ABFE831CF3502B820EB25FC4A340508F213528BE142E02AEFFE8DFC1E09B41CE1435844E87B601D5E3FEEA279D3B2F0D2EF1EBA71A7D1590BDF922B596DA4379017A253DFE8F83859F0BA3C195186D20859A665D2D9CF765B9BC0D6341C8E48EC6F8584D716330EEF0391A2548B8B6780382C140F0551DEE3AB916252417631E6BE93E27583CD865BE4B0E4F692F249526566022D6981600E6F816BDB75D3C216C2B4DECAE8F8CDF113528BE142E0E1EEFE8DFC1E09B4D4E0435844E87B60AED2EF1EBA71A7D1BB04073B9FFB5E508FED242F1B94D65CE29273558B13411E07CE97C34E3C3FE4AA303FB22EE96E832A996907ED9332D5D792D29F43CAA9E42F68EC8EB3EBE499B46D15F1BC92F5393AF1D2FCB69E9A6F2F3BE06EE194D53209665934042EA0CEA3143D5E1BC290EF7B4D3459CB1FB3222EE9F72079717EC7585A09431DB824EE8501AB3CE8BB71275C34B59CF2AF11F94E04DF627F5D976F7B1AFF11B528CA0E8C82F3F40E2B24C02209B125F4996199D8097A6C956C604DB8818D089762E5DE54ED242F1B94D65C44A6BBFCB12A7848E71ED42F328E44E4187A60CF859AC235D7A07BF5A17C7BA4F3ADD50CF9EC6F013909F98E86560DB7410C18EFAA86167A99A38415EE262C406276106FDF0A441B121EE189012C956D5981C1603BDFF75CFDF98102DCE7285382B8A416CCF8B1303D4AEB2EB7F028FFE62EC9DD2993535FC889B33DA69D286ACEF4FCD3455E497D45E7C45909AD20D2268E5CB034B5342203ED2D67823181E1F90B18EFAA86167A50A38415EE262C4080F46786AB8308C80F81C1603BDFF75CEC472D8BB4CEF7DBCD553926F3A9B62C46597C9A334B56469C1C3003AF795A52261F22299130BDFA9982519C69EEB21C1B530EC5F25F5928097316E01D6675B21A957836A90DB14C0291F54038FB65CCC426BCB5CF76A267B1472D8BB4CEF7DB460716B153200AA10C597C9A334B56465A1C3003AF795A52EB1E22299130BDFA095401B2B44DD6FB038829F75145D04E7AF63AD1E71ED4F9735299D3E084E139098730A20E0FB2B223D04B316EC70D9A7652D4D35F90D9BE1BD04B316EC70D9A6898CD5F56101A654C52446944EB2CF223F462954AA2BF2BF674167552FCE44CF70A52422B0DF17D7C5CAAA194079B8F3E88E72B476E89AF21F3F9C6004299F694C514E38F8A5685A4976A5C8BC413F5ED8930104B935EBE7B3074AA1BA3110AB6C306C28A293A1EEC8FE66609691322DE81DE71C2888D8A4B6659778814965B099618473ABCB8658EC3D5BD1EA4A3091998CD5F56101A65AB3CC0AD0D2823B1E883DDAA44E2C8373BCBFFF98D9CC2BD9DE240FE34C275081FF960489914F4A278F4A4E23052BB20B1D03D8BBD03DDD60B21F07B41187B73FFD1C228F1187C6E6228F615ABFE7536887A5FBA933EB238DE6638050572A992F86E440D1C77D7F04538673CC6279679466D0E84E40E7C60A483DDAA44E2C837E4F860489914F4A2AB1DF337D79D5A66D263144B8579C0A3F20CFDF5CD3EFFBB04BF0BABCBFD96AFC7B80A2DC7A15A4F807F1F8160F7093C4C9017A253DFE8F8BC1F38041EB642C9A29B99ED2E8DD1A8D8DF0B85A69E95C06902A5BBADFB923F131B53D9959055F073F420D1509803B0C535D1C68FE545712C347D7B01B879B3E8E8DACF931A03DE9E11A2A435AB1C8BE003598DACD4B4E2B095E94F53C4E34DBBBE0BABCBFD96AF435F0D2AE0A7943A91E967692A7D3C98679B99ED2E8DD1A885725BFB911C784E11DB96F5CA29C69A89B858C3305A0932D71CF3C6B4A116E6DE1A73FD104261995EE83EC0147F5B9C561059D6C22FB1E7DAF05992327211E9BE6CFB72B120B4EE21A20EC7362DB87CEF37AED48A32AF2F0BB50E0D8045AC2CBCB5FD3FB7F9F9783D725BFB911C784E30C4BEBE9CA3B8059D1CF3C6B4A116E6E0E1C80EBCF016A64D393881A726E62EE25CDD0B4255815AA8271A004049E82C47C6ED598D0B0CE85C381CCF53A936CD2DD8D11F05D45FEA12C4B974F38C8F0007DF4A83D6225B7D53AC0B087C814F8E9F8713BDC8AA31C0BD3B4E240A540907B62D464DFECD7981BD61A27C97EE925B2FF14B2AF3012339827420FE1D7C37C0995CDD0B4255815AE28E877C70CB44D1A74DA431DF7B239073540000000000006F820000000000004F3000000000000043530000000000007D690000000000007E300000000000005F30000000000000493BCA56D8BE8118374301944F5929ED6DCC2E9F188CDC46736A62C1EFEA4A5F04B6510412FADDC5568C413F1C58F1395EDF8F7697410A05188EBB76D1FFFB64473BCA56D8BE8118DA266C95DC65BAB0815162C1EFEA4A5F86DC45B4C88403027C6D9539E825AD2BBF8C413F1C58F139A155EE9D2AB120468C6D9539E825AD2B074EE933B4F3681D26F125767AAD900419EB96EF89F18B46EEDD769F692E115C701E2FE351EA144E6D52F0A1CC4FD4ED55C8BFA655D7DA6AF1688A64BBC6314912CD8B59A7D5CB5DC9D4907707BA21C87B1A3E86B78C3ECBF244239308753A8A715AEB12EBAFA43E7ECCA29D80FCB0EEAF8C4CDC6AC49B4F9B1ECA62F25214B25A3427B9B6313A21C68D4A92189828D24A90000000000000893000000000000072300000000000009A890000000000003300000000000000736B0000000000004D520000000000008C5F000000000000505B0000000000006B300000000000004A300000000000008130000000000000414057B1388781F08B00BB253276BE797AA31CACAC2ECBE98D1862C1EFEA4A5FE5AA211623EC82128F8470A678FC86DBBFAA211623EC82126E1862C1EFEA4A5FC0A31CACAC2ECBE90061C08FA83376A2864B396FB57E83DD4589E49CEEDF02F50E78CA4F9334237E6E5B55508836CC42AB5928259107AD5B3214CA40AE67821CEABE46A99215A962DB91644137FA9A29931F672B66A802882720CDC27CF7DB22BC652A385B191C68E4652A385B191C689DC9CD1B571EC72045731DC9F26CE9A2F5922AAC5686CFB2678678CD1E52828F5113FFF462DCB99AB02286A56BBC9CFD616F6950F861A9918FB677C0E2AA60812C0CFA8AEC1E0272DACED69BD79AADD2486B4662232F6698A00F5CCADFBBC113A912B365171AE0A6264C16D1CF68BD4777791E37077C956696B48C5B538BCE1E19AB9364B9E8498163A68F6A31DD9F7CDAB8A9948040F19C76787B8BF145975C55FB1722698197B00E5FBB05658642695758000000000000C588000000000000014E000000000000E75B000000000000307D000000000000E8900000000000004D300000000000008B30000000000000F2FDF9DCCB21B2D6130940865E375B39053662C1EFEA4A5F02121B3182FE4D85C4C55356A1C6537CDE2E3D2E80C1240F4B09907697410A05F804913CEF65D6C0F6D84F41B5A7BE96B155EE9D2AB12046652F3D2E80C1240FA72ED79669724B74BC8C413F1C58F1392A2F3D2E80C1240F8594AC40A96482FD06B3F2AEC647ED70B7370EC7231D8F6DABA2B61496DFF14ED23053DBA91A64990277A439BDBC02176E7AF80FC2EE840D9D0E287DB87C0061ADFB4815CC2AA2959AF653314803A857D1DF5F2AD92C0CA5A6D663192CE49DC7593A9F513D093D0633F6CEAD4ECDB104F61B9B511A34E9C6040091783A36291221186D5E3E57F574D48170FB592620504B469653DB1902432DFA0BBCFFFC4E764FB462C52FC13988554F000000000000EE76000000000000EA30000000000000D430000000000000C830000000000000FC45189B1098FEBEB74EA3C59610FEA923F10740DFA8FBA692A8BCD8188E8283650374AC20ABAEA9789C1742367113C16093E0117CC6CFC7729C1742367113C1DDAA211623EC82127B370EC7231D8F6DDE8C413F1C58F139B7AA211623EC821216380EC7231D8F6D82B15A516C0B88055807F4607B95C36C5C6B9744779A6E256F357669C9E0290240B3F2AEC647ED70A355EE9D2AB1204665652A385B191C68E9C04D5CB8A302C77958407C224EFF739FD9C1AAC632DF82B1AFC0654517AEA1367813782F7873B3F3D0F72AE7D42806A93BD2E3257C5C9E70E8382F8EFADB50934132AB9FEEE00B55A524D35284C69D829EEDEFB5393973AE935146E181537837D623C616DDA48F26C3060206EDCF3EB2E11F500DE7EB8B1097BB34C08385EB0B1391405113EC521B976FE437795D7BFFF2530D2BECAC251918EC920691E04E332CBCB72925A95D1F750000000000003057000000000000DA30000000000000E930000000000000895B0000000000007D3000000000000075B5BD74A38459835CA2242E0ADDC484DE1862C1EFEA4A5FE7EFB25CD46F10226D3510D2B2915067FA3410D2B2915067665A3D2E80C1240FD633FA988414F563EE3E13319ADA469673D9A31E7137E9A72E370EC7231D8F6DA3FFB8B23174D9DE8EE0192F0B92A4A05358903B146047AA3762D964F8C59AE8689F188691DF5AF7C461D964F8C59AE8E709A3573D316FE42521BE5335D692B60F505B79C5574BFD5E1B4FC2CE710FD323D3D9801D473E1931000000000000007F4F000000000000B9520000000000009C670000000000001F67000000000000855F0000000000001659000000000000151E3EC4E97067EA2381BCD8188E8283A91640224EA1159C33590EC7231D8F6D203BCA56D8BE811844B3F2AEC647ED706F68189B1098FEBE1FBD94D8D261141BDEAD528940CFC7BB85A31CACAC2ECBE92F6D9539E825AD2B556FDAF550BB41A3CA43F461AD5FB17A1DD8C0C59B13FEC8DE3D8CD531F315E22B1F01944F5929EDF5C28CDB720D1594DA91960BBACE528BC44C760772A0C951C6EC3713C52EAEAD2FF59D522482139CE52A1690EC77BEC7512F3F6FF4F41838AF2641EF5C29762FC10E1CECE767DD3209DBAB45178DE45B14AF3B54B55F01587C4989156C08C5A86457FD73F207B9009B07671F213C2A99D13EEE775ABABD69E24DA57EF126D40EA14E0000000000005679000000000000CD6B0000000000001D60000000000000FA51000000000000996D000000000000626B00000000000093300000000000004877A8BF7112FA6775DDAC40A96482FDDFDFAEF77A912B5F31DB8410BF014DE28337C08FA83376A2535FFA59BF59EEB926590EC7231D8F6DB5ED01E06C90B00F5BF0F2AEC647ED706FDB5BCA0FBBFB2D665362C1EFEA4A5FD4FB62DC36211DC1D455EE9D2AB12046E8830A0F62ADAD40A58ADAF550BB41A3F9B5510412FADDC5586E0EC7231D8F6D0B62BCD8188E8283EEED5B03BC3FDC0C2473529C8F63403117D1572BB4709492483A59C3B4F98786157F074D2D0AD174BB93927E687C610059FFAD900672F8487DEEA9104502D0821A30540D2BECAC25E59D59BFEB9ABB36175410554F7B0EFE406440BB76115449E66FB3274813754ADAEDFD14AB7147A69F1ECA62F25214B20B6F848419D9E41CCF7910E7C253E5132C216D825B6EF0A6ABBBE6B7D0A2F1F36F34BD29D4147221AF736889B26FCABC82DB89E7A42D24076972000000000000AD920000000000003159000000000000B430000000000000DF300000000000007B30000000000000683000000000000069300000000000003854000000000000DC75FA988414F563CA79D160C487F59891AB1DBA367539709A370EC7231D8F6D47F646A99215A962709D1D80F30CE98E6F546742C2C9EF9193370EC7231D8F6DEA38DAF550BB41A3DB83A4774B5ED4A5175C27D973D02539E107C08FA83376A261E10E20FE437A6B8BAB87AD393B5CADEA830A0F62ADAD404B4BD22CF3B4934B77320449587E13D07F93E0117CC6CFC7EB8A19A9EF04FAFF92E079178ED5CB8AB984258765E8AB92EB07F3592CF7F09BAEB64CA375FB97E6140BC2ED56BFAC071CDCE1869F4F8AB4D840E9DE19A36C4871CF6C825B6EF0A68D89392B0A07E8D3AB2C8610247F80C3E80A68FF15D1159523011C136CF45C26CEF1C6DB89A14FC5129C948FE75029DDE695A5E5354754507875548FB2036DB6F726495BECFD72BEA942D74D9C3914C708A524D35284C69D384F000000000000AA60000000000000E0300000000000001EF60100000000005BAB97D4DBDEB2BA6D00BB253276BE79AE4862C1EFEA4A5F3DBA0076EA647CDEBB8C413F1C58F139A2B3F2AEC647ED7089D871582D4A5DD7FE3410D2B2915067B31F672B66A80288EF0E3FD33D9F6A0FE5564D90C585F81A293870C199424F28A922DE542A55B366D560EBE49119F97B999C22DF84DDBDD6FF9A6F4D092A1DE0DE627E07F510CEA334CFCC5423184D5D6B3CF97DB077E0639D1ECA62F25214B23B75000000000000CF500000000000006F30000000000000D930000000000000B830000000000000E5300000000000004A5C0000000000008B89000000000000C49E00000000000072820000000000000842E360EDD46AD13CFA0234C564E5444C2F3D2E80C1240F8E1091284C8FE000DF7368DD1AF6D8834C6B9744779A6E254D74CE743145B21E2844E6D4CCAA72EE65E88F7697410A0512C421905DD9C7AB8B370EC7231D8F6D734EE933B4F3681D099446A99215A9621E1091284C8FE0005927D22CF3B4934BED88A3C59610FEA90F06DCF9D65C43987AB4189B1098FEBE1E31A06D95AE995F082A31823E6784A08238DAF550BB41A3671862C1EFEA4A5FBC3E13319ADA4696739C1742367113C190266C95DC65BAB03F07445A32AF3EB3C3A4DD065ADA2020DDFD54E3FC507E53F6B75DC671C665253D6D9A11E8ECDA5CE951E94BB977746F20C05D23D0E044A082ECDC88012ADDB2EB9EF07D47A0FD8F4596BC29B8DBDA84176095E44DD5B056902AD9359DC857665C29C04BCE7D8F58706BC7154A8520EDEECBF30BF1955790656D14361A02476517187A1E25C4414AF0761690EC77BEC750A34A04B7419E7C2CE65B3C36A0C61F247FDBA97F58BE34191EF774AE935E8D28A7F00FDACA7D1E5EDEC2E593AB39EC236483AE477413EF26710000000000005230000000000000ED8100000000000016600000000000005487D6C5B8F2F6F8050121BD48C597148D4EE933B4F3681D9E2ED79669724B74CC2FA3C59610FEA91BF51CACAC2ECBE943B07E60DF29B26D78370EC7231D8F6D5B1862C1EFEA4A5FC3B2F2AEC647ED7031EC8F7697410A05A1FAF0DEAC056A6641D2F2AEC647ED70AD1640224EA1159C83830A0F62ADAD403B2675912A3636FC0FB86BB5F02ED36025C569237425FA7714A3F2FEB4EE3582715C55E8EFD3CEB61D1E956C0E91E99D5D3B1BBBC766C59EFF290E7289CC9298FFD572182816E4B382F2530D2BECAC25A7AE8D6B7321CA0D7AD5BFCC96CC9F4A619B5A8E8F8AB2C738BB22DF84DDBDD623D93D172A81D5A4BD60C008A0B53004AD12B365171AE0A6A66E848419D9E41C0B500000000000000553000000000000778000000000000034580000000000004D91000000000000BF4F00000000000029520000000000002E18FCBEBF326C224CB6B1A2E4848C13310940865E375B399CA31CACAC2ECBE9019446A99215A962547F3D2E80C1240FC188AD69DF54A648E3ADCA756F7D1C352A903D2E80C1240FAACFB279E4ADA10217A3B61496DFF14E059446A99215A962083F672B66A802884E3FDFF4AD0FF429BAB6AE3E7BE9DF1B9F5D990FD7B6A7966E3A03A3A59CE89A99E45E247A0083A1DB015DB5C17CE09292986C5102B0D366107671249016449BC218557A3ADA2A7C3EDC3879B4C4D755F9BC7634956F3F555C6F96CF9A509833D887E8332F997A184658964EE896B1DF01D8BBC6B15809A4A1A5C1F442101CB1F58DB354ED1304F63B6D000000000000CE6B000000000000E565000000000000084E0000000000002B59000000000000B3155041B5A7BE96A049020DF3089D15AB6A3D2E80C1240F9F8CCF8F787B8480A6FA97402712A66AC81640224EA1159CAA370EC7231D8F6DAF652A385B191C680C3662C1EFEA4A5F037424AC9452D2D8F06BA84669EFA2DC482EB3C00561B9D5AEAF2723BF656F8EEE79934A293D22D34428F73908BA9598E5076C3BAA96A9397E779B75308C0AB4F1F49D522482139C20FA0BBCFFFC4E7647679A4EC492687F7D2CBCB72925A95D7DCB4FABFD52C6A76FDC018BD4420961B8E0E7D551D260C6A9D26B4BFFA8EC9A4F650000000000001F610000000000008C800000000000006F60000000000000CC5A0000000000005A3000000000000040770000000000007454F3AA76BF24B6D1C20BA3B106D72D328FC9DA1651334309C446A99215A962054BD61F2A57B367F291644137FA9A298270189B1098FEBED093FC9E91360095CDAA211623EC8212E9E174B7149353068966672B66A8028826C44F728BA8735711B3F2AEC647ED70E18C413F1C58F139421F01944F5929EDED94DAF550BB41A3B0AB1DBA367539704AB3F2AEC647ED70A32ED79669724B744C9C1742367113C1D03E13319ADA4696C8981ADA61A9688379F804E4CA48A347B5B212E7D1F8EAB843640543AC4562BF09866252A3AF7F6552F740DADBCC9BB30206A735B3C904B279875C0605AE7F3D3913FFF462DCB99A0A808AB607536928D3261BDB48F25B1AD95C2C448FF188D15148683EE7A45F0C574F3F34F837B142390831C40DEFF9524F7456EE9B16D0455E2AC8DF5E23BDEB62B1B26DF51D4D9EF68B2AF1DBA563BB35F59D522482139C19F1D48B45520B7D940F677B544F4B99637C2A4A05E99FD4F28F94D7112E8F48A48A0000000000000D690000000000001A590000000000004E30000000000000C2530000000000000380000000000000F86600000000000059789EB273F92743AB90AF03A143BEC91E4162C1EFEA4A5F172EB6D217DAF35AB1652A385B191C68A010F7BF62DEB99B84D6F2AEC647ED70794DAF9CD76281E2495BEDBBD12C8397902C9BFD6AD43D604FAB87AD393B5CAD31B3F2AEC647ED70342F91284C8FE000AFFDBB898CA29FB7236F0514DCA72F21839693B157CA2AE3BB303033B901280C11A6E4A9704635E4A2945C19B0FBDF8CEF0FAD91B34241EBBB2EFEDB2E4CE0811B2D5A64CCDCC12E87A3933A26C849A4BB851FBA6DC928C8F0F2530D2BECAC25AAF18E1D286FA009C45A350BA571A23D6100000000000000DD1FE7E23A154B96B1D50D54C5C713BF86E78C3515EDC0E490C0752E54AEEB12B355F7278CFEBF556900000000000000270000000000000074000000000000002E00000000000000A9C937B443A963611ED0B1504DBCE2528227A679057587E0E30A800A9A9EBC070BBE5697818696D339BB4EF8D90B1D63FEBA4EF8D90B1D63501B6BC9A3E95304B3BA7A8614382AB849236B2F7A82896E79BA7A8614382AB807520000000000008C300000000000004C3000000000000001300000000000008A3000000000000057300000000000006A300000000000000230000000000000B8A31CACAC2ECBE90C276C95DC65BAB0E69482A10BCDF1E07330000000000000923000000000000048300000000000006E300000000000005930000000000000162838C409046DE66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002C670000000000004B300000000000008F30000000000000FC3000000000000072A31CACAC2ECBE9936D9539E825AD2B6330000000000000D73E13319ADA4696362F3D2E80C1240FB452EEF20BDBB9BA5B30000000000000A555EE9D2AB120462C5EBF36CE0C8BA4342F3D2E80C1240FFA2451B69C18189ADB5A59F498E74A7EB78C0000000000003478B74EDC9A221D6929913CAB42A81F4BB5101E4BA0C52F0DB78A2F04D1B3316D1870E017EFEF39FA0DB525472F083FC00E9D62C926943F4DC7267070189B4995F740C12ABC3A4C9741995647A0F254F4273447EFB9C05A8F5A23435D97DE619BB49BA96BC7CC6F841F0B0EB0BDE47142D9ED2959216472357F9A9F4D8D087870451175E3422078350FB8801F068D80F9208F6B59AB1787E77271D97E95FD8BE2D2B19EA5AB5F95CDA17E8027F988972F6A85E34514C8A994608585F315B8AA88CB0E3521D45BB25FE531DB9DFDABBF94C2B629ACE7B8C8C4D3A2D7D5581BCB1E71A3D53301AACB7013945107319BCDFCBA2F2364C286BFB12E923FB12E923F4330653EB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FEB90C43F4CF9A33FE3A9273F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FFBB3B43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FBB56F53E4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FBB56F53E4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FAE3CC23FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FFBB3B43F787CA73EB12E923FB12E923F9253AD3E4330653EB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F78BA283F186C3A3FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F78BA283FB12E923FAE3CC23FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FE7CB0C3FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FFBB3B43FFBB3B43FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FE7CB0C3F78BA283FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FE3A9273F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FE3A9273FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43FEB90C43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEE13E33D9A12063EA0169A3EEE13E33DBB56F53E9A12063E9A12063E075CBB3E075CBB3E79E3DF3D9A12063E9A12063E9A12063E075CBB3E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E075CBB3E4309973DEE13E33DEE13E33DB9E1C53DB8D2B33D9DECD03D9A12063E075CBB3E9A12063E9A12063E075CBB3EBB56F53E2FA54F3E4330653EBB56F53EB8D2B33D075CBB3EB8B0A33D5609343EEE13E33DBB56F53E075CBB3E075CBB3E9A12063E9A12063E9A12063EEE13E33DA0169A3E075CBB3E075CBB3E075CBB3EBB56F53EBB56F53EBB56F53E075CBB3EBB56F53E075CBB3E9A12063E');
INSERT INTO "model_chunks" VALUES(6,0,X'08010000000000007B226B657973223A7B226474797065223A22553634222C227368617065223A5B313031365D2C22646174615F6F666673657473223A5B302C383132385D7D2C22747261696E65645F6F6E223A7B226474797065223A22553634222C227368617065223A5B33305D2C22646174615F6F666673657473223A5B383132382C383336385D7D2C2262696173223A7B226474797065223A22463634222C227368617065223A5B315D2C22646174615F6F666673657473223A5B383336382C383337365D7D2C226761696E73223A7B226474797065223A22463332222C227368617065223A5B313031365D2C22646174615F6F666673657473223A5B383337362C31323434305D7D7D202020994E69EB8860B12B9677D9C11350CAD72C00000000000000EE55F953C64A1E2224DBFE95E8987211E78CB4728BFEB974A667DA33A5D504E74AD16DD1601C2B97978F56FA248180ADB27D48D42D7BB4B20963DA8823F644CAB0344CE5BD12E93594A1D3B39BE0DBA6DFA39ABD4A628FB88486786507844533206F789F65C01BC856D92281943A419B42AE7FCE715B56F2449BD69AE152077A4777D9C11350CAD74458B78949825529D5DAFE95E8987211AC5639920D41F5D768A4870C7AA7A2F0B4FF29A4E2BB3ADF81E78C3515EDC0E4822F20DE61FAC40EB73C0666482ACB38D7CF56DA23DF4C1E4112DCB6F0445AA1A64262C3552A45F4FDB6B690F59402D13D7F948A121F7FA21AEA80BEE8997FD98B014ADFC3CB2A4DBD49897A1E463B8CAD00193363C3193C9167A68233AB4064CDF6486E87009F17744C36D8F0C41EC3B5520F57B1CD3B88382F20DE61FAC40EC6D5B3F15FC2E4A495BBC51368E76C07B2A871EED50A77C18A364B2258CC7B4723620F9B387BEEBBF2B09F2B3A95C98BC76EBA93B9DD28F592A5E82F7E27BD131BA0AC9989F33FDF78C3A17C6656B1CD1013D82AA4CF4674C1097196AF081E5F377185B502C09CB216B32CCDEDEDFCF4F944F033E67495E8D940E11B5A05CC24519ADBC16B7848F3A4A8C91A1E3EC3A72946A6623E122B3946E44F9F6A7CF544F00227453C1E0C77B8983D466E1B4E84E8DDD316F1BC494AFA66071512C2D28E987F770A737AE86DB83CC155B91B2BAAA9909A602AD403DCE8C68AB08F1F5850EBBB38E01FF5D963B3B8012CC0F30B298368831D6FE32B8287E78C3515EDC0E4C1047B7B4D39AF7C8128D333970221270ABEA1363EFB72F359A299637465421A149680E0DB0AD3379E80C880C679B43F477184180000D762B4C202D007071F7CD95D175CAC5F3E5C5624FAE0EA610B12D0CECC7AFA445844FDEA2561E5E4B294F4F84E220425E207FFEE31F59F02DA43A25A0B6E1D34D8A8A1BB38E01FF5D96377942B065F56A459B6AD818BBD16D5FBF8D7B632FBD39E5D9E0F5109033ABAC88DF1562A31192949A208E4F87D3C1E615FC934FB1E55C88AC636DC3AC54C64C6D36A8ACC6B81A0AE371AD3AA0C65A01C76242F0D55D2E84EABCBE2328F48748AEFA36B1851B05A06DE6851A3F8ABBAF7383F18C0A1B7ABD8E331FBD6F6CB8B7238D2762EB47EA929DF0AC2EC9CA0DCFAB5BE44F70AC31D28A9CC051AA2C2E8F23A789AA4D2778B992DC217F2F1911094A5F9228C6C3DEB2F1EC934FB1E55C88ABA6FDB763C9900C3846A8ACC6B81A0AE11F7C65B9E54815DBD9451D23DC1704E0DA279AB76EBF6536A50FC8AEC59A75CBB10F6ABFF84ED83174C026C37BB5849AF06393B491F05F3A906393B491F05F3F320EB25FC4A3405EA6CAA2021B764ABF6EE9B2C647065D5BC990B0E2BE552F8A9E81E464371485FA1A6E97601C82BDFE52E89C645C35F4760329468A026A9840C1BA146F0077FF4840ECB6892C91D93F6AE0B2290C335AB8445448C6AEEE5A6894FF81B97453798D6F6C65B9E54815D799451D23DC1704E8963144B8579C0A30C019F38176FC9E6972ABFE831CF3502B820EB25FC4A340508F213528BE142E02AEFFE8DFC1E09B41CE1435844E87B601D5E3FEEA279D3B2F0D2EF1EBA71A7D1590BDF922B596DA4379017A253DFE8F83859F0BA3C195186D20859A665D2D9CF765B9BC0D6341C8E48EC6F8584D716330EEF0391A2548B8B6780382C140F0551DEE3AB916252417631E6BE93E27583CD865BE4B0E4F692F249526566022D6981600E6F816BDB75D3C216C2B4DECAE8F8CDF113528BE142E0E1EEFE8DFC1E09B4D4E0435844E87B60AED2EF1EBA71A7D1BB04073B9FFB5E508FED242F1B94D65CE29273558B13411E07CE97C34E3C3FE4AA303FB22EE96E832A996907ED9332D5D792D29F43CAA9E42F68EC8EB3EBE499B46D15F1BC92F5393AF1D2FCB69E9A6F2F3BE06EE194D53209665934042EA0CEA3143D5E1BC290EF7B4D3459CB1FB3222EE9F72079717EC7585A09431DB824EE8501AB3CE8BB71275C34B59CF2AF11F94E04DF627F5D976F7B1AFF11B528CA0E8C82F3F40E2B24C02209B125F4996199D8097A6C956C604DB8818D089762E5DE54ED242F1B94D65C44A6BBFCB12A7848E71ED42F328E44E4187A60CF859AC235D7A07BF5A17C7BA4F3ADD50CF9EC6F013909F98E86560DB7410C18EFAA86167A99A38415EE262C406276106FDF0A441B121EE189012C956D5981C1603BDFF75CFDF98102DCE7285382B8A416CCF8B1303D4AEB2EB7F028FFE62EC9DD2993535FC889B33DA69D286ACEF4FCD3455E497D45E7C45909AD20D2268E5CB034B5342203ED2D67823181E1F90B18EFAA86167A50A38415EE262C4080F46786AB8308C80F81C1603BDFF75CEC472D8BB4CEF7DBCD553926F3A9B62C46597C9A334B56469C1C3003AF795A52261F22299130BDFA9982519C69EEB21C1B530EC5F25F5928097316E01D6675B21A957836A90DB14C0291F54038FB65CCC426BCB5CF76A267B1472D8BB4CEF7DB460716B153200AA10C597C9A334B56465A1C3003AF795A52EB1E22299130BDFA095401B2B44DD6FB038829F75145D04E7AF63AD1E71ED4F9735299D3E084E139098730A20E0FB2B223D04B316EC70D9A7652D4D35F90D9BE1BD04B316EC70D9A6898CD5F56101A654C52446944EB2CF223F462954AA2BF2BF674167552FCE44CF70A52422B0DF17D7C5CAAA194079B8F3E88E72B476E89AF21F3F9C6004299F694C514E38F8A5685A4976A5C8BC413F5ED8930104B935EBE7B3074AA1BA3110AB6C306C28A293A1EEC8FE66609691322DE81DE71C2888D8A4B6659778814965B099618473ABCB8658EC3D5BD1EA4A3091998CD5F56101A65AB3CC0AD0D2823B1E883DDAA44E2C8373BCBFFF98D9CC2BD9DE240FE34C275081FF960489914F4A278F4A4E23052BB20B1D03D8BBD03DDD60B21F07B41187B73FFD1C228F1187C6E6228F615ABFE7536887A5FBA933EB238DE6638050572A992F86E440D1C77D7F04538673CC6279679466D0E84E40E7C60A483DDAA44E2C837E4F860489914F4A2AB1DF337D79D5A66D263144B8579C0A3F20CFDF5CD3EFFBB04BF0BABCBFD96AFC7B80A2DC7A15A4F807F1F8160F7093C4C9017A253DFE8F8BC1F38041EB642C9A29B99ED2E8DD1A8D8DF0B85A69E95C06902A5BBADFB923F131B53D9959055F073F420D1509803B0C535D1C68FE545712C347D7B01B879B3E8E8DACF931A03DE9E11A2A435AB1C8BE003598DACD4B4E2B095E94F53C4E34DBBBE0BABCBFD96AF435F0D2AE0A7943A91E967692A7D3C98679B99ED2E8DD1A885725BFB911C784E11DB96F5CA29C69A89B858C3305A0932D71CF3C6B4A116E6DE1A73FD104261995EE83EC0147F5B9C561059D6C22FB1E7DAF05992327211E9BE6CFB72B120B4EE21A20EC7362DB87CEF37AED48A32AF2F0BB50E0D8045AC2CBCB5FD3FB7F9F9783D725BFB911C784E30C4BEBE9CA3B8059D1CF3C6B4A116E6E0E1C80EBCF016A64D393881A726E62EE25CDD0B4255815AA8271A004049E82C47C6ED598D0B0CE85C381CCF53A936CD2DD8D11F05D45FEA12C4B974F38C8F0007DF4A83D6225B7D53AC0B087C814F8E9F8713BDC8AA31C0BD3B4E240A540907B62D464DFECD7981BD61A27C97EE925B2FF14B2AF3012339827420FE1D7C37C0995CDD0B4255815AE28E877C70CB44D1A74DA431DF7B239073540000000000006F820000000000004F3000000000000043530000000000007D690000000000007E300000000000005F30000000000000493BCA56D8BE8118374301944F5929ED6DCC2E9F188CDC46736A62C1EFEA4A5F04B6510412FADDC5568C413F1C58F1395EDF8F7697410A05188EBB76D1FFFB64473BCA56D8BE8118DA266C95DC65BAB0815162C1EFEA4A5F86DC45B4C88403027C6D9539E825AD2BBF8C413F1C58F139A155EE9D2AB120468C6D9539E825AD2B074EE933B4F3681D26F125767AAD900419EB96EF89F18B46EEDD769F692E115C701E2FE351EA144E6D52F0A1CC4FD4ED55C8BFA655D7DA6AF1688A64BBC6314912CD8B59A7D5CB5DC9D4907707BA21C87B1A3E86B78C3ECBF244239308753A8A715AEB12EBAFA43E7ECCA29D80FCB0EEAF8C4CDC6AC49B4F9B1ECA62F25214B25A3427B9B6313A21C68D4A92189828D24A90000000000000893000000000000072300000000000009A890000000000003300000000000000736B0000000000004D520000000000008C5F000000000000505B0000000000006B300000000000004A300000000000008130000000000000414057B1388781F08B00BB253276BE797AA31CACAC2ECBE98D1862C1EFEA4A5FE5AA211623EC82128F8470A678FC86DBBFAA211623EC82126E1862C1EFEA4A5FC0A31CACAC2ECBE90061C08FA83376A2864B396FB57E83DD4589E49CEEDF02F50E78CA4F9334237E6E5B55508836CC42AB5928259107AD5B3214CA40AE67821CEABE46A99215A962DB91644137FA9A29931F672B66A802882720CDC27CF7DB22BC652A385B191C68E4652A385B191C689DC9CD1B571EC72045731DC9F26CE9A2F5922AAC5686CFB2678678CD1E52828F5113FFF462DCB99AB02286A56BBC9CFD616F6950F861A9918FB677C0E2AA60812C0CFA8AEC1E0272DACED69BD79AADD2486B4662232F6698A00F5CCADFBBC113A912B365171AE0A6264C16D1CF68BD4777791E37077C956696B48C5B538BCE1E19AB9364B9E8498163A68F6A31DD9F7CDAB8A9948040F19C76787B8BF145975C55FB1722698197B00E5FBB05658642695758000000000000C588000000000000014E000000000000E75B000000000000307D000000000000E8900000000000004D300000000000008B30000000000000F2FDF9DCCB21B2D6130940865E375B39053662C1EFEA4A5F02121B3182FE4D85C4C55356A1C6537CDE2E3D2E80C1240F4B09907697410A05F804913CEF65D6C0F6D84F41B5A7BE96B155EE9D2AB12046652F3D2E80C1240FA72ED79669724B74BC8C413F1C58F1392A2F3D2E80C1240F8594AC40A96482FD06B3F2AEC647ED70B7370EC7231D8F6DABA2B61496DFF14ED23053DBA91A64990277A439BDBC02176E7AF80FC2EE840D9D0E287DB87C0061ADFB4815CC2AA2959AF653314803A857D1DF5F2AD92C0CA5A6D663192CE49DC7593A9F513D093D0633F6CEAD4ECDB104F61B9B511A34E9C6040091783A36291221186D5E3E57F574D48170FB592620504B469653DB1902432DFA0BBCFFFC4E764FB462C52FC13988554F000000000000EE76000000000000EA30000000000000D430000000000000C830000000000000FC45189B1098FEBEB74EA3C59610FEA923F10740DFA8FBA692A8BCD8188E8283650374AC20ABAEA9789C1742367113C16093E0117CC6CFC7729C1742367113C1DDAA211623EC82127B370EC7231D8F6DDE8C413F1C58F139B7AA211623EC821216380EC7231D8F6D82B15A516C0B88055807F4607B95C36C5C6B9744779A6E256F357669C9E0290240B3F2AEC647ED70A355EE9D2AB1204665652A385B191C68E9C04D5CB8A302C77958407C224EFF739FD9C1AAC632DF82B1AFC0654517AEA1367813782F7873B3F3D0F72AE7D42806A93BD2E3257C5C9E70E8382F8EFADB50934132AB9FEEE00B55A524D35284C69D829EEDEFB5393973AE935146E181537837D623C616DDA48F26C3060206EDCF3EB2E11F500DE7EB8B1097BB34C08385EB0B1391405113EC521B976FE437795D7BFFF2530D2BECAC251918EC920691E04E332CBCB72925A95D1F750000000000003057000000000000DA30000000000000E930000000000000895B0000000000007D3000000000000075B5BD74A38459835CA2242E0ADDC484DE1862C1EFEA4A5FE7EFB25CD46F10226D3510D2B2915067FA3410D2B2915067665A3D2E80C1240FD633FA988414F563EE3E13319ADA469673D9A31E7137E9A72E370EC7231D8F6DA3FFB8B23174D9DE8EE0192F0B92A4A05358903B146047AA3762D964F8C59AE8689F188691DF5AF7C461D964F8C59AE8E709A3573D316FE42521BE5335D692B60F505B79C5574BFD5E1B4FC2CE710FD323D3D9801D473E1931000000000000007F4F000000000000B9520000000000009C670000000000001F67000000000000855F0000000000001659000000000000151E3EC4E97067EA2381BCD8188E8283A91640224EA1159C33590EC7231D8F6D203BCA56D8BE811844B3F2AEC647ED706F68189B1098FEBE1FBD94D8D261141BDEAD528940CFC7BB85A31CACAC2ECBE92F6D9539E825AD2B556FDAF550BB41A3CA43F461AD5FB17A1DD8C0C59B13FEC8DE3D8CD531F315E22B1F01944F5929EDF5C28CDB720D1594DA91960BBACE528BC44C760772A0C951C6EC3713C52EAEAD2FF59D522482139CE52A1690EC77BEC7512F3F6FF4F41838AF2641EF5C29762FC10E1CECE767DD3209DBAB45178DE45B14AF3B54B55F01587C4989156C08C5A86457FD73F207B9009B07671F213C2A99D13EEE775ABABD69E24DA57EF126D40EA14E0000000000005679000000000000CD6B0000000000001D60000000000000FA51000000000000996D000000000000626B00000000000093300000000000004877A8BF7112FA6775DDAC40A96482FDDFDFAEF77A912B5F31DB8410BF014DE28337C08FA83376A2535FFA59BF59EEB926590EC7231D8F6DB5ED01E06C90B00F5BF0F2AEC647ED706FDB5BCA0FBBFB2D665362C1EFEA4A5FD4FB62DC36211DC1D455EE9D2AB12046E8830A0F62ADAD40A58ADAF550BB41A3F9B5510412FADDC5586E0EC7231D8F6D0B62BCD8188E8283EEED5B03BC3FDC0C2473529C8F63403117D1572BB4709492483A59C3B4F98786157F074D2D0AD174BB93927E687C610059FFAD900672F8487DEEA9104502D0821A30540D2BECAC25E59D59BFEB9ABB36175410554F7B0EFE406440BB76115449E66FB3274813754ADAEDFD14AB7147A69F1ECA62F25214B20B6F848419D9E41CCF7910E7C253E5132C216D825B6EF0A6ABBBE6B7D0A2F1F36F34BD29D4147221AF736889B26FCABC82DB89E7A42D24076972000000000000AD920000000000003159000000000000B430000000000000DF300000000000007B30000000000000683000000000000069300000000000003854000000000000DC75FA988414F563CA79D160C487F59891AB1DBA367539709A370EC7231D8F6D47F646A99215A962709D1D80F30CE98E6F546742C2C9EF9193370EC7231D8F6DEA38DAF550BB41A3DB83A4774B5ED4A5175C27D973D02539E107C08FA83376A261E10E20FE437A6B8BAB87AD393B5CADEA830A0F62ADAD404B4BD22CF3B4934B77320449587E13D07F93E0117CC6CFC7EB8A19A9EF04FAFF92E079178ED5CB8AB984258765E8AB92EB07F3592CF7F09BAEB64CA375FB97E6140BC2ED56BFAC071CDCE1869F4F8AB4D840E9DE19A36C4871CF6C825B6EF0A68D89392B0A07E8D3AB2C8610247F80C3E80A68FF15D1159523011C136CF45C26CEF1C6DB89A14FC5129C948FE75029DDE695A5E5354754507875548FB2036DB6F726495BECFD72BEA942D74D9C3914C708A524D35284C69D384F000000000000AA60000000000000E0300000000000001EF60100000000005BAB97D4DBDEB2BA6D00BB253276BE79AE4862C1EFEA4A5F3DBA0076EA647CDEBB8C413F1C58F139A2B3F2AEC647ED7089D871582D4A5DD7FE3410D2B2915067B31F672B66A80288EF0E3FD33D9F6A0FE5564D90C585F81A293870C199424F28A922DE542A55B366D560EBE49119F97B999C22DF84DDBDD6FF9A6F4D092A1DE0DE627E07F510CEA334CFCC5423184D5D6B3CF97DB077E0639D1ECA62F25214B23B75000000000000CF500000000000006F30000000000000D930000000000000B830000000000000E5300000000000004A5C0000000000008B89000000000000C49E00000000000072820000000000000842E360EDD46AD13CFA0234C564E5444C2F3D2E80C1240F8E1091284C8FE000DF7368DD1AF6D8834C6B9744779A6E254D74CE743145B21E2844E6D4CCAA72EE65E88F7697410A0512C421905DD9C7AB8B370EC7231D8F6D734EE933B4F3681D099446A99215A9621E1091284C8FE0005927D22CF3B4934BED88A3C59610FEA90F06DCF9D65C43987AB4189B1098FEBE1E31A06D95AE995F082A31823E6784A08238DAF550BB41A3671862C1EFEA4A5FBC3E13319ADA4696739C1742367113C190266C95DC65BAB03F07445A32AF3EB3C3A4DD065ADA2020DDFD54E3FC507E53F6B75DC671C665253D6D9A11E8ECDA5CE951E94BB977746F20C05D23D0E044A082ECDC88012ADDB2EB9EF07D47A0FD8F4596BC29B8DBDA84176095E44DD5B056902AD9359DC857665C29C04BCE7D8F58706BC7154A8520EDEECBF30BF1955790656D14361A02476517187A1E25C4414AF0761690EC77BEC750A34A04B7419E7C2CE65B3C36A0C61F247FDBA97F58BE34191EF774AE935E8D28A7F00FDACA7D1E5EDEC2E593AB39EC236483AE477413EF26710000000000005230000000000000ED8100000000000016600000000000005487D6C5B8F2F6F8050121BD48C597148D4EE933B4F3681D9E2ED79669724B74CC2FA3C59610FEA91BF51CACAC2ECBE943B07E60DF29B26D78370EC7231D8F6D5B1862C1EFEA4A5FC3B2F2AEC647ED7031EC8F7697410A05A1FAF0DEAC056A6641D2F2AEC647ED70AD1640224EA1159C83830A0F62ADAD403B2675912A3636FC0FB86BB5F02ED36025C569237425FA7714A3F2FEB4EE3582715C55E8EFD3CEB61D1E956C0E91E99D5D3B1BBBC766C59EFF290E7289CC9298FFD572182816E4B382F2530D2BECAC25A7AE8D6B7321CA0D7AD5BFCC96CC9F4A619B5A8E8F8AB2C738BB22DF84DDBDD623D93D172A81D5A4BD60C008A0B53004AD12B365171AE0A6A66E848419D9E41C0B500000000000000553000000000000778000000000000034580000000000004D91000000000000BF4F00000000000029520000000000002E18FCBEBF326C224CB6B1A2E4848C13310940865E375B399CA31CACAC2ECBE9019446A99215A962547F3D2E80C1240FC188AD69DF54A648E3ADCA756F7D1C352A903D2E80C1240FAACFB279E4ADA10217A3B61496DFF14E059446A99215A962083F672B66A802884E3FDFF4AD0FF429BAB6AE3E7BE9DF1B9F5D990FD7B6A7966E3A03A3A59CE89A99E45E247A0083A1DB015DB5C17CE09292986C5102B0D366107671249016449BC218557A3ADA2A7C3EDC3879B4C4D755F9BC7634956F3F555C6F96CF9A509833D887E8332F997A184658964EE896B1DF01D8BBC6B15809A4A1A5C1F442101CB1F58DB354ED1304F63B6D000000000000CE6B000000000000E565000000000000084E0000000000002B59000000000000B3155041B5A7BE96A049020DF3089D15AB6A3D2E80C1240F9F8CCF8F787B8480A6FA97402712A66AC81640224EA1159CAA370EC7231D8F6DAF652A385B191C680C3662C1EFEA4A5F037424AC9452D2D8F06BA84669EFA2DC482EB3C00561B9D5AEAF2723BF656F8EEE79934A293D22D34428F73908BA9598E5076C3BAA96A9397E779B75308C0AB4F1F49D522482139C20FA0BBCFFFC4E7647679A4EC492687F7D2CBCB72925A95D7DCB4FABFD52C6A76FDC018BD4420961B8E0E7D551D260C6A9D26B4BFFA8EC9A4F650000000000001F610000000000008C800000000000006F60000000000000CC5A0000000000005A3000000000000040770000000000007454F3AA76BF24B6D1C20BA3B106D72D328FC9DA1651334309C446A99215A962054BD61F2A57B367F291644137FA9A298270189B1098FEBED093FC9E91360095CDAA211623EC8212E9E174B7149353068966672B66A8028826C44F728BA8735711B3F2AEC647ED70E18C413F1C58F139421F01944F5929EDED94DAF550BB41A3B0AB1DBA367539704AB3F2AEC647ED70A32ED79669724B744C9C1742367113C1D03E13319ADA4696C8981ADA61A9688379F804E4CA48A347B5B212E7D1F8EAB843640543AC4562BF09866252A3AF7F6552F740DADBCC9BB30206A735B3C904B279875C0605AE7F3D3913FFF462DCB99A0A808AB607536928D3261BDB48F25B1AD95C2C448FF188D15148683EE7A45F0C574F3F34F837B142390831C40DEFF9524F7456EE9B16D0455E2AC8DF5E23BDEB62B1B26DF51D4D9EF68B2AF1DBA563BB35F59D522482139C19F1D48B45520B7D940F677B544F4B99637C2A4A05E99FD4F28F94D7112E8F48A48A0000000000000D690000000000001A590000000000004E30000000000000C2530000000000000380000000000000F86600000000000059789EB273F92743AB90AF03A143BEC91E4162C1EFEA4A5F172EB6D217DAF35AB1652A385B191C68A010F7BF62DEB99B84D6F2AEC647ED70794DAF9CD76281E2495BEDBBD12C8397902C9BFD6AD43D604FAB87AD393B5CAD31B3F2AEC647ED70342F91284C8FE000AFFDBB898CA29FB7236F0514DCA72F21839693B157CA2AE3BB303033B901280C11A6E4A9704635E4A2945C19B0FBDF8CEF0FAD91B34241EBBB2EFEDB2E4CE0811B2D5A64CCDCC12E87A3933A26C849A4BB851FBA6DC928C8F0F2530D2BECAC25AAF18E1D286FA009C45A350BA571A23D6100000000000000DD1FE7E23A154B96B1D50D54C5C713BF86E78C3515EDC0E490C0752E54AEEB12B355F7278CFEBF556900000000000000270000000000000074000000000000002E00000000000000A9C937B443A963611ED0B1504DBCE2528227A679057587E0E30A800A9A9EBC070BBE5697818696D339BB4EF8D90B1D63FEBA4EF8D90B1D63501B6BC9A3E95304B3BA7A8614382AB849236B2F7A82896E79BA7A8614382AB807520000000000008C300000000000004C3000000000000001300000000000008A3000000000000057300000000000006A300000000000000230000000000000B8A31CACAC2ECBE90C276C95DC65BAB0E69482A10BCDF1E07330000000000000923000000000000048300000000000006E300000000000005930000000000000162838C409046DE66730000000000000883000000000000066300000000000004430000000000000823000000000000046300000000000002C670000000000004B300000000000008F30000000000000FC3000000000000072A31CACAC2ECBE9936D9539E825AD2B6330000000000000D73E13319ADA4696362F3D2E80C1240FB452EEF20BDBB9BA5B30000000000000A555EE9D2AB120462C5EBF36CE0C8BA4342F3D2E80C1240FFA2451B69C18189ADB5A59F498E74A7EB78C0000000000003478B74EDC9A221D6929913CAB42A81F4BB5101E4BA0C52F0DB78A2F04D1B3316D1870E017EFEF39FA0DB525472F083FC00E9D62C926943F4DC7267070189B4995F740C12ABC3A4C9741995647A0F254F4273447EFB9C05A8F5A23435D97DE619BB49BA96BC7CC6F841F0B0EB0BDE47142D9ED2959216472357F9A9F4D8D087870451175E3422078350FB8801F068D80F9208F6B59AB1787E77271D97E95FD8BE2D2B19EA5AB5F95CDA17E8027F988972F6A85E34514C8A994608585F315B8AA88CB0E3521D45BB25FE531DB9DFDABBF94C2B629ACE7B8C8C4D3A2D7D5581BCB1E71A3D53301AACB7013945107319BCDFCBA2F2364C286BFB12E923FB12E923F4330653EB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FEB90C43F4CF9A33FE3A9273F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FFBB3B43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FBB56F53E4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FBB56F53E4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FAE3CC23FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F5BBBD03F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FFBB3B43F787CA73EB12E923FB12E923F9253AD3E4330653EB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F78BA283F186C3A3FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F78BA283FB12E923FAE3CC23FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FE7CB0C3FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FFBB3B43FFBB3B43FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FE7CB0C3F78BA283FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FFBB3B43F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FE3A9273F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FE3A9273FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEB90C43FEB90C43FEB90C43FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923FB12E923F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33F4CF9A33FEE13E33D9A12063EA0169A3EEE13E33DBB56F53E9A12063E9A12063E075CBB3E075CBB3E79E3DF3D9A12063E9A12063E9A12063E075CBB3E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E9A12063E075CBB3E4309973DEE13E33DEE13E33DB9E1C53DB8D2B33D9DECD03D9A12063E075CBB3E9A12063E9A12063E075CBB3EBB56F53E2FA54F3E4330653EBB56F53EB8D2B33D075CBB3EB8B0A33D5609343EEE13E33DBB56F53E075CBB3E075CBB3E9A12063E9A12063E9A12063EEE13E33DA0169A3E075CBB3E075CBB3E075CBB3EBB56F53EBB56F53EBB56F53E075CBB3EBB56F53E075CBB3E9A12063E');
CREATE TABLE model_labels (
	model_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	weight_column INTEGER NOT NULL, 
	sign INTEGER NOT NULL, 
	threshold DOUBLE, 
	CONSTRAINT model_labels_pk PRIMARY KEY (model_id, position), 
	CONSTRAINT model_labels_model_id_fk FOREIGN KEY(model_id) REFERENCES model_records (id) ON DELETE CASCADE
);
INSERT INTO "model_labels" VALUES(1,0,'negative',0,-1,NULL);
INSERT INTO "model_labels" VALUES(1,1,'positive',0,1,NULL);
INSERT INTO "model_labels" VALUES(2,0,'negative',0,-1,NULL);
INSERT INTO "model_labels" VALUES(2,1,'positive',0,1,NULL);
INSERT INTO "model_labels" VALUES(3,0,'negative',0,-1,NULL);
INSERT INTO "model_labels" VALUES(3,1,'positive',0,1,NULL);
INSERT INTO "model_labels" VALUES(4,0,'mixed',0,1,NULL);
INSERT INTO "model_labels" VALUES(4,1,'negative',1,1,NULL);
INSERT INTO "model_labels" VALUES(4,2,'positive',2,1,NULL);
INSERT INTO "model_labels" VALUES(5,0,'negative',0,-1,0.0);
INSERT INTO "model_labels" VALUES(5,1,'positive',0,1,0.0);
INSERT INTO "model_labels" VALUES(6,0,'negative',0,-1,NULL);
INSERT INTO "model_labels" VALUES(6,1,'positive',0,1,NULL);
CREATE TABLE model_records (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	version INTEGER, 
	lease_until DATETIME, 
	created_at DATETIME NOT NULL, 
	job_id INTEGER, 
	dataset_id INTEGER, 
	seed INTEGER, 
	uses_encoder BOOLEAN NOT NULL, 
	feature_count INTEGER NOT NULL, 
	recipe JSON NOT NULL, 
	CONSTRAINT model_records_draft CHECK ((version IS NULL) <> (lease_until IS NULL)), 
	CONSTRAINT model_records_name_version_unique UNIQUE (name, version)
);
INSERT INTO "model_records" VALUES(1,'default',1,NULL,'2027-01-02 08:30:11.459',2,1,0,0,955,'{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}');
INSERT INTO "model_records" VALUES(2,'stems',1,NULL,'2027-01-02 08:30:12.367',3,1,0,0,97,'{"tokenizer":{"stem":true,"stop_words":"english","kind":"split","separators":",.:;"},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"sgd","rate":0.6,"decay":0.9999,"dead_zone":0.0002,"epochs":1}}');
INSERT INTO "model_records" VALUES(3,'words',1,NULL,'2027-01-02 08:30:12.579',4,1,0,0,226,'{"tokenizer":{"stem":false,"stop_words":[],"kind":"janome","base_forms":false,"parts_of_speech":[],"punctuation":false,"user_dictionary":["使いやすい"]},"features":{"ngrams":[1,1],"cjk_ngrams":1,"prefix":0,"character_ngrams":null,"counts":false,"min_documents":1,"max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"bernoulli-nb","alpha":1.0}}');
INSERT INTO "model_records" VALUES(4,'letters',1,NULL,'2027-01-02 08:30:12.611',5,2,0,0,300,'{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":[3,3],"counts":true,"min_documents":"auto","max_documents":null,"limit":300},"model":{"class_weight":"none","kind":"logistic","weighting":"idf","c":10.0}}');
INSERT INTO "model_records" VALUES(5,'default',2,NULL,'2027-01-02 08:30:12.689',7,1,0,0,955,'{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}');
INSERT INTO "model_records" VALUES(6,'tuned',1,NULL,'2027-01-02 08:30:12.773',8,1,0,0,955,'{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}');
CREATE TABLE name_versions (
	owner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	last INTEGER NOT NULL, 
	CONSTRAINT name_versions_pk PRIMARY KEY (owner, name)
);
INSERT INTO "name_versions" VALUES('dataset','reviews',2);
INSERT INTO "name_versions" VALUES('model','default',2);
INSERT INTO "name_versions" VALUES('model','stems',1);
INSERT INTO "name_versions" VALUES('model','words',1);
INSERT INTO "name_versions" VALUES('model','letters',1);
INSERT INTO "name_versions" VALUES('model','tuned',1);
CREATE TABLE owed_replies (
	message_id TEXT NOT NULL, 
	job_id INTEGER NOT NULL, 
	reply_to TEXT NOT NULL, 
	CONSTRAINT owed_replies_pk PRIMARY KEY (message_id), 
	CONSTRAINT owed_replies_job_id_fk FOREIGN KEY(job_id) REFERENCES job_records (id) ON DELETE CASCADE
);
CREATE TABLE prediction_records (
	job_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	external_id TEXT, 
	fold INTEGER, 
	actual TEXT, 
	label TEXT, 
	probability DOUBLE NOT NULL, 
	actual_probability DOUBLE, 
	probabilities TEXT NOT NULL, 
	explanation TEXT, 
	part INTEGER NOT NULL, 
	CONSTRAINT prediction_records_pk PRIMARY KEY (job_id, position)
)
 WITHOUT ROWID

;
INSERT INTO "prediction_records" VALUES(7,0,'en-001',0,'positive','negative',0.56844704,4.31552957615049082029e-01,'{"negative":0.56844704,"positive":0.43155296}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,1,'en-002',0,'negative','positive',0.54048473,4.59515266885064443957e-01,'{"positive":0.54048473,"negative":0.45951527}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,2,'en-003',1,'positive','negative',0.51943112,4.80568881231328959291e-01,'{"negative":0.51943112,"positive":0.48056888}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,3,'en-004',0,'negative','negative',0.52008103,5.20081032778795249171e-01,'{"negative":0.52008103,"positive":0.47991897}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,4,'en-005',1,'negative','negative',0.52482816,5.24828159092795454299e-01,'{"negative":0.52482816,"positive":0.47517184}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,5,'en-006',1,'negative','positive',0.54051786,4.59482137621967434704e-01,'{"positive":0.54051786,"negative":0.45948214}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,6,'en-007',1,'positive','negative',0.60423109,3.95768907854719909078e-01,'{"negative":0.60423109,"positive":0.39576891}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,7,'en-008',0,'positive','positive',0.51520173,5.15201726004795079738e-01,'{"positive":0.51520173,"negative":0.48479827}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,8,'en-009',1,'positive','positive',0.54727917,5.47279174218155417541e-01,'{"positive":0.54727917,"negative":0.45272083}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,9,'en-010',0,'negative','positive',0.58014804,4.19851960133108048633e-01,'{"positive":0.58014804,"negative":0.41985196}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,10,'en-011',0,'negative','positive',0.58250781,4.17492185926029546472e-01,'{"positive":0.58250781,"negative":0.41749219}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,11,'en-012',0,'positive','positive',0.56849096,5.68490958627831943772e-01,'{"positive":0.56849096,"negative":0.43150904}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,12,'en-013',1,'positive','negative',0.53719744,4.62802561322528227538e-01,'{"negative":0.53719744,"positive":0.46280256}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,13,'en-014',0,'negative','negative',0.547121,5.47121004984004732918e-01,'{"negative":0.547121,"positive":0.452879}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,14,'en-015',0,'negative','positive',0.57662827,4.23371734289850476518e-01,'{"positive":0.57662827,"negative":0.42337173}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,15,'ja-001',1,'positive','positive',0.59419128,5.94191284229942162653e-01,'{"positive":0.59419128,"negative":0.40580872}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,16,'ja-002',0,'positive','positive',0.54003842,5.40038423941186840337e-01,'{"positive":0.54003842,"negative":0.45996158}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,17,'ja-003',1,'positive','positive',0.57906209,5.79062088897826177102e-01,'{"positive":0.57906209,"negative":0.42093791}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,18,'ja-004',0,'positive','negative',0.53908037,4.60919631834972642892e-01,'{"negative":0.53908037,"positive":0.46091963}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,19,'ja-005',0,'negative','negative',0.54184088,0.541840881853934,'{"negative":0.54184088,"positive":0.45815912}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,20,'ja-006',1,'negative','positive',0.67206157,3.27938430558732063602e-01,'{"positive":0.67206157,"negative":0.32793843}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,21,'ja-007',0,'positive','negative',0.58927015,4.10729847832660865947e-01,'{"negative":0.58927015,"positive":0.41072985}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,22,'ja-008',1,'negative','positive',0.61280873,0.387191274246478,'{"positive":0.61280873,"negative":0.38719127}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,23,'ja-009',0,'negative','positive',0.58023579,4.19764212290385796411e-01,'{"positive":0.58023579,"negative":0.41976421}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,24,'ja-010',1,'negative','positive',0.58441439,4.15585605443594463537e-01,'{"positive":0.58441439,"negative":0.41558561}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,25,'ja-011',1,'negative','positive',0.61650688,3.83493123057589535562e-01,'{"positive":0.61650688,"negative":0.38349312}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,26,'ja-012',1,'positive','positive',0.63118039,6.31180391541535712462e-01,'{"positive":0.63118039,"negative":0.36881961}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,27,'ja-013',0,'positive','negative',0.52962149,4.70378508587134591678e-01,'{"negative":0.52962149,"positive":0.47037851}',NULL,1);
INSERT INTO "prediction_records" VALUES(7,28,'ja-014',1,'positive','positive',0.65061127,6.50611269671625747079e-01,'{"positive":0.65061127,"negative":0.34938873}',NULL,2);
INSERT INTO "prediction_records" VALUES(7,29,'ja-015',1,'negative','positive',0.62994928,3.70050716295066361993e-01,'{"positive":0.62994928,"negative":0.37005072}',NULL,2);
INSERT INTO "prediction_records" VALUES(8,2,'en-003',NULL,'positive','positive',0.54395438,5.43954381864609204377e-01,'{"positive":0.54395438,"negative":0.45604562}',NULL,3);
INSERT INTO "prediction_records" VALUES(8,10,'en-011',NULL,'negative','negative',0.54565444,5.45654443984325943084e-01,'{"negative":0.54565444,"positive":0.45434556}',NULL,3);
INSERT INTO "prediction_records" VALUES(8,12,'en-013',NULL,'positive','negative',0.50433043,4.95669567215854256492e-01,'{"negative":0.50433043,"positive":0.49566957}',NULL,3);
INSERT INTO "prediction_records" VALUES(8,14,'en-015',NULL,'negative','negative',0.5512209,5.51220898392582592251e-01,'{"negative":0.5512209,"positive":0.4487791}',NULL,3);
INSERT INTO "prediction_records" VALUES(8,16,'ja-002',NULL,'positive','positive',0.53998399,5.39983991547342889738e-01,'{"positive":0.53998399,"negative":0.46001601}',NULL,3);
INSERT INTO "prediction_records" VALUES(8,29,'ja-015',NULL,'negative','negative',0.55189888,5.51898880177165707117e-01,'{"negative":0.55189888,"positive":0.44810112}',NULL,3);
INSERT INTO "prediction_records" VALUES(9,0,'en-001',0,'positive','negative',0.56844704,4.31552957615049082029e-01,'{"negative":0.56844704,"positive":0.43155296}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,1,'en-002',0,'negative','positive',0.54048473,4.59515266885064443957e-01,'{"positive":0.54048473,"negative":0.45951527}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,2,'en-003',1,'positive','negative',0.51943112,4.80568881231328959291e-01,'{"negative":0.51943112,"positive":0.48056888}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,3,'en-004',0,'negative','negative',0.52008103,5.20081032778795249171e-01,'{"negative":0.52008103,"positive":0.47991897}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,4,'en-005',1,'negative','negative',0.52482816,5.24828159092795454299e-01,'{"negative":0.52482816,"positive":0.47517184}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,5,'en-006',1,'negative','positive',0.54051786,4.59482137621967434704e-01,'{"positive":0.54051786,"negative":0.45948214}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,6,'en-007',1,'positive','negative',0.60423109,3.95768907854719909078e-01,'{"negative":0.60423109,"positive":0.39576891}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,7,'en-008',0,'positive','positive',0.51520173,5.15201726004795079738e-01,'{"positive":0.51520173,"negative":0.48479827}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,8,'en-009',1,'positive','positive',0.54727917,5.47279174218155417541e-01,'{"positive":0.54727917,"negative":0.45272083}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,9,'en-010',0,'negative','positive',0.58014804,4.19851960133108048633e-01,'{"positive":0.58014804,"negative":0.41985196}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,10,'en-011',0,'negative','positive',0.58250781,4.17492185926029546472e-01,'{"positive":0.58250781,"negative":0.41749219}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,11,'en-012',0,'positive','positive',0.56849096,5.68490958627831943772e-01,'{"positive":0.56849096,"negative":0.43150904}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,12,'en-013',1,'positive','negative',0.53719744,4.62802561322528227538e-01,'{"negative":0.53719744,"positive":0.46280256}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,13,'en-014',0,'negative','negative',0.547121,5.47121004984004732918e-01,'{"negative":0.547121,"positive":0.452879}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,14,'en-015',0,'negative','positive',0.57662827,4.23371734289850476518e-01,'{"positive":0.57662827,"negative":0.42337173}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,15,'ja-001',1,'positive','positive',0.59419128,5.94191284229942162653e-01,'{"positive":0.59419128,"negative":0.40580872}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,16,'ja-002',0,'positive','positive',0.54003842,5.40038423941186840337e-01,'{"positive":0.54003842,"negative":0.45996158}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,17,'ja-003',1,'positive','positive',0.57906209,5.79062088897826177102e-01,'{"positive":0.57906209,"negative":0.42093791}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,18,'ja-004',0,'positive','negative',0.53908037,4.60919631834972642892e-01,'{"negative":0.53908037,"positive":0.46091963}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,19,'ja-005',0,'negative','negative',0.54184088,0.541840881853934,'{"negative":0.54184088,"positive":0.45815912}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,20,'ja-006',1,'negative','positive',0.67206157,3.27938430558732063602e-01,'{"positive":0.67206157,"negative":0.32793843}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,21,'ja-007',0,'positive','negative',0.58927015,4.10729847832660865947e-01,'{"negative":0.58927015,"positive":0.41072985}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,22,'ja-008',1,'negative','positive',0.61280873,0.387191274246478,'{"positive":0.61280873,"negative":0.38719127}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,23,'ja-009',0,'negative','positive',0.58023579,4.19764212290385796411e-01,'{"positive":0.58023579,"negative":0.41976421}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,24,'ja-010',1,'negative','positive',0.58441439,4.15585605443594463537e-01,'{"positive":0.58441439,"negative":0.41558561}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,25,'ja-011',1,'negative','positive',0.61650688,3.83493123057589535562e-01,'{"positive":0.61650688,"negative":0.38349312}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,26,'ja-012',1,'positive','positive',0.63118039,6.31180391541535712462e-01,'{"positive":0.63118039,"negative":0.36881961}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,27,'ja-013',0,'positive','negative',0.52962149,4.70378508587134591678e-01,'{"negative":0.52962149,"positive":0.47037851}',NULL,1);
INSERT INTO "prediction_records" VALUES(9,28,'ja-014',1,'positive','positive',0.65061127,6.50611269671625747079e-01,'{"positive":0.65061127,"negative":0.34938873}',NULL,2);
INSERT INTO "prediction_records" VALUES(9,29,'ja-015',1,'negative','positive',0.62994928,3.70050716295066361993e-01,'{"positive":0.62994928,"negative":0.37005072}',NULL,2);
INSERT INTO "prediction_records" VALUES(12,0,NULL,NULL,NULL,'positive',0.51284385,NULL,'{"positive":0.51284385,"negative":0.48715615}','{"label":"positive","score":0.051386723552921114,"bias":-0.011112959216885702,"contributions":[{"feature":"it","contribution":-0.3359358549140668,"spans":[[14,16]]},{"feature":"great","contribution":0.09374953725136953,"spans":[[0,5]]},{"feature":"grea*","contribution":0.09374953725136953,"spans":[[0,4]]},{"feature":"love","contribution":0.08593707726893977,"spans":[[9,13]]},{"feature":"love*","contribution":0.08593707726893977,"spans":[[9,13]]},{"feature":",","contribution":0.03906230864325501,"spans":[[5,6]]}]}',0);
INSERT INTO "prediction_records" VALUES(12,1,NULL,NULL,NULL,'negative',0.57970959,NULL,'{"negative":0.57970959,"positive":0.42029041}','{"label":"negative","score":0.32158135366985136,"bias":0.011112959216885702,"contributions":[{"feature":"and","contribution":-0.3035690830907829,"spans":[[9,12]]},{"feature":"it","contribution":0.29666979229010876,"spans":[[0,2],[24,26]]},{"feature":"returned","contribution":0.07934192131340995,"spans":[[15,23]]},{"feature":"i returned","contribution":0.07934192131340995,"spans":[[13,23]]},{"feature":"returned it","contribution":0.07934192131340995,"spans":[[15,26]]},{"feature":"retu*","contribution":0.07934192131340995,"spans":[[15,19]]}]}',0);
INSERT INTO "prediction_records" VALUES(12,2,NULL,NULL,NULL,'negative',0.64511299,NULL,'{"negative":0.64511299,"positive":0.35488701}','{"label":"negative","score":0.5976260423430575,"bias":0.011112959216885702,"contributions":[{"feature":"くて","contribution":0.18128585883094545,"spans":[[7,9]]},{"feature":"ても","contribution":0.15284886676793025,"spans":[[1,3]]},{"feature":"と","contribution":0.1457396134553728,"spans":[[0,1]]},{"feature":"使い","contribution":0.07109249604794887,"spans":[[3,5]]},{"feature":"使","contribution":0.060428621375916355,"spans":[[3,4]]},{"feature":"く","contribution":-0.024882373351941923,"spans":[[7,8]]}]}',0);
INSERT INTO "prediction_records" VALUES(12,3,NULL,NULL,NULL,'negative',0.50277821,NULL,'{"negative":0.50277821,"positive":0.49722179}','{"label":"negative","score":0.011112959216885702,"bias":0.011112959216885702,"contributions":[]}',0);
INSERT INTO "prediction_records" VALUES(12,4,NULL,NULL,NULL,NULL,0.50277821,NULL,'{"negative":0.50277821,"positive":0.49722179}','{"label":"negative","score":0.011112959216885702,"bias":0.011112959216885702,"contributions":[]}',0);
CREATE TABLE prepared_texts (
	dataset_id INTEGER NOT NULL, 
	preparation BIGINT NOT NULL, 
	position INTEGER NOT NULL, 
	digest BLOB NOT NULL, 
	data BLOB NOT NULL, 
	CONSTRAINT prepared_texts_pk PRIMARY KEY (dataset_id, preparation, position)
);
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,0,X'030E1A2FC65F0805EDAF10F5350B9389',X'6120626974206E6F6973792062757420746865206261627920697320736F2068617070792074686174206920646F6E2074206D696E64');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,1,X'41C8EDA59B01E406B2D791CA5D9436AF',X'666C696D7379206672616D65207468617420666F6C64656420696E2061206C6967687420627265657A65207465727269626C65');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,2,X'94E146C3FD19CE003F1B73D7588C6EE4',X'6C6F7665207468697320666565646572207765206861642066696E636865732077697468696E206120646179');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,3,X'250D8D920967F7C34B63E6DCB8F397CA',X'7472696D6D65722062617474657279206973206465616420696E206569676874206D696E7574657320736F20692072657475726E6564206974');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,4,X'D68959B80205177755748A0C736F20A1',X'6D7920736F6E207761732065786369746564206275742074686520747261636B20697320736F20666C696D737920697420636F6C6C6170736573206576657279206C6170');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,5,X'44F5BA0C9019DE50CC3CEB0FEAC7BE41',X'746865206361626C6520646F65736E207420776F726B20756E6C65737320796F7520686F6C6420697420617420616E20616E676C65');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,6,X'6D6437666A42EF3A4911D5C3C32DF802',X'74776F20686F757365206D6F766573206C61746572207468697320626564206672616D65206973207374696C6C2073696C656E7420616E6420736F6C6964');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,7,X'44782CABD08F6149C36280159FE051A0',X'746865736520636F6E7461696E65727320646F6E2074206C65616B206576656E207769746820736F757020736964657761797320696E206D792062616720657863656C6C656E74');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,8,X'98842F6C7A29230A6A824B35FA35BBB2',X'636C6561722063616C6C73206561737920636F6E74726F6C7320677265617420666974');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,9,X'6E251424A544F478290FAF938EF343E7',X'736C696D65206172726976656420647269656420736F6C696420746F74616C207761737465');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,10,X'8BF91C7FBD3151896769CF7D3C63ACE5',X'6E6F20737570706F72742077686174736F65766572206C696B652077616C6B696E67206F6E2063617264626F617264207761737465206F66206D6F6E6579');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,11,X'FAECECBC66026FEA123E01050563D463',X'6561737920746F206C6561726E20616E642066756E20666F72207468652077686F6C652066616D696C79');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,12,X'7CBDD20938F8130ED1CB9B6CDA881E91',X'776F726B732077656C6C20616E642074616B657320757020686172646C7920616E7920636F756E746572207370616365');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,13,X'406CDD5A226CBB66C23C12AB05472A06',X'746865206D6F746F722073746F7070656420776F726B696E67206F6E206D7920746869726420736D6F6F74686965');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,14,X'4F809CB8E809FD50004B5069B86BBAFE',X'736872616E6B2074776F2073697A657320696E206120636F6C64207761736820776861742061207761737465');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,15,X'FDD258001DBCD708F0F6341EAB75FA05',X'E58887E3828CE591B320E3818C20E889AFE3818F20E58D83E58887E3828A20E3818C20E6A5BDE38197E3818F20E381AAE3828A20E381BEE3819720E3819F');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,16,X'2EE9F6FCD2D6ECE26D4FABF355DF837C',X'E9818AE381B320E381AAE3818CE3828920E381B220E3828920E3818C20E381AA20E3829220E8A69AE3818820E381BEE3819720E3819F203320E6ADB320E5898DE5BE8C20E381AE20E5AD9020E381AB20E3818AE38199E38199E38281');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,17,X'00D98111F5C83C2F209CB8A49341BBE8',X'E5A197E8A38520E3818C20E4B881E5AFA720E381A720E7B4B0E983A820E381BEE381A720E38288E3818F20E381A7E3818D20E381A620E38184E3828B');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,18,X'C438E905BE604FD290E008E8C299531B',X'E38282E3818620E4BD9520E69CAC20E79BAE20E3818B20E3828FE3818BE3828920E381AAE3818420E3818FE38289E3818420E383AAE38394E383BCE3838820E3819720E381A620E381BEE38199');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,19,X'044EDAF3E3D615FA002FC28E314803DD',X'E7949FE59CB020E3818C20E3839AE383A9E3839AE383A920E381A720E5AE89E381A3E381BDE38184');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,20,X'193B4EF11B0D0FF7E0F8D7F58AC24538',X'3120E69CAC20E4BDBFE38184E58887E381A320E381A620E3828220E58AB9E69E9C20E381AAE3819720E69C9FE5BE8520E5A496E3828C20E381A7E38199');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,21,X'51FA7B90CD62860C422F9CEEC42744F0',X'E4BAA1E3818D20E7A596E6AF8D20E3829220E6809DE38184E587BAE3819720E381A620E6B69920E3818C20E6ADA2E381BEE3828A20E381BEE3819B20E3829320E381A7E3819720E3819F20E889AFE3818420E69CAC20E381A7E38199');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,22,X'DD25A3A71630E820F6D4A6C426E32E73',X'E5AE89E789A920E8B2B7E3818420E381AE20E98AAD20E5A4B1E3818420E381A7E3819720E3819F20E382B4E3839F20E3829220E381BBE381A8E38293E381A920E590B8E3828F20E381AAE38184');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,23,X'8F68137ED289893ED42E9A961403D039',X'E4BCB8E381B320E3818C20E682AAE3818F20E381A620E383A0E383A920E381AB20E381AAE3828A20E381BEE38199');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,24,X'708CC66CBC2C7DCD86325463D3E3B79E',X'E794BBE5838F20E381A720E381AF20E38399E383BCE382B8E383A520E5B18AE3818420E3819F20E381AE20E381AF20E381A9E3818620E8A68B20E381A620E3828220E9BB84E889B220E3818CE381A3E3818BE3828A');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,25,X'DFED2910E39751E7F7C6A161D54BD126',X'E784A6E3819220E3819F20E38288E3818620E381AA20E887ADE3818420E3818C20E3819720E381A620E68096E3818F20E381A620E4BDBFE3818820E381BEE3819B20E38293');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,26,X'2FE544CDAF11B32E8DFF19540E0FF401',X'E5808B20E58C85E8A38520E381AA20E381AEE381A720E881B7E5A0B420E381A720E9858DE3828B20E381AE20E381AB20E4BEBFE588A920E381A7E3819720E3819F');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,27,X'FC993504A5732C6B340D71542FEBD971',X'E983A8E6B4BB20E381A720E6AF8EE697A520E4BDBFE381A320E381A620E3818420E381BEE3819920E3818C20E4B888E5A4AB20E381A7E38199');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,28,X'77BC3EE8036B16FA7A10D40D05F2CDFF',X'E6958FE6849F20E8828C20E381AE20E681AFE5AD9020E3828220E5AB8CE3818CE3828920E3819A20E381AB20E79D8020E381A620E3818FE3828C20E381BEE3819920E8B2B7E381A320E381A620E38288E3818BE381A320E3819F');
INSERT INTO "prepared_texts" VALUES(1,-54018174058452069,29,X'62409FE2A9DC68752909BCA283F33203',X'E8AAA4E6A48D20E3818C20E5A49A20E38199E3818E20E381A620E58F82E8808320E69BB820E381A8E38197E381A620E381AF20E4BDBFE3818820E381BEE3819B20E38293');
CREATE TABLE reliability_records (
	job_id INTEGER NOT NULL, 
	bin DOUBLE NOT NULL, 
	row_count INTEGER NOT NULL, 
	mean_probability DOUBLE, 
	accuracy DOUBLE, 
	part INTEGER NOT NULL, 
	CONSTRAINT reliability_records_pk PRIMARY KEY (job_id, bin)
)
 WITHOUT ROWID

;
INSERT INTO "reliability_records" VALUES(7,4.66666666666666674068e-01,5,5.2183270561158445755e-01,0.6,3);
INSERT INTO "reliability_records" VALUES(7,5.33333333333333325931e-01,18,5.63164206419870527753e-01,3.88888888888888895056e-01,3);
INSERT INTO "reliability_records" VALUES(7,0.6,6,6.24214606626551260504e-01,3.33333333333333314829e-01,3);
INSERT INTO "reliability_records" VALUES(7,6.66666666666666629659e-01,1,6.72061569441267936397e-01,0.0,3);
INSERT INTO "reliability_records" VALUES(8,4.66666666666666674068e-01,1,5.04330432784145687996e-01,0.0,3);
INSERT INTO "reliability_records" VALUES(8,5.33333333333333325931e-01,5,5.46542519193205289518e-01,1.0,3);
INSERT INTO "reliability_records" VALUES(9,4.66666666666666674068e-01,5,5.2183270561158445755e-01,0.6,3);
INSERT INTO "reliability_records" VALUES(9,5.33333333333333325931e-01,18,5.63164206419870527753e-01,3.88888888888888895056e-01,3);
INSERT INTO "reliability_records" VALUES(9,0.6,6,6.24214606626551260504e-01,3.33333333333333314829e-01,3);
INSERT INTO "reliability_records" VALUES(9,6.66666666666666629659e-01,1,6.72061569441267936397e-01,0.0,3);
CREATE TABLE target_records (
	job_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	target DOUBLE NOT NULL, 
	answered INTEGER NOT NULL, 
	threshold DOUBLE, 
	precision DOUBLE, 
	recall DOUBLE, 
	best_precision DOUBLE, 
	part INTEGER NOT NULL, 
	CONSTRAINT target_records_pk PRIMARY KEY (job_id, label)
)
 WITHOUT ROWID

;
INSERT INTO "target_records" VALUES(7,'negative',0.3,11,0.0,3.63636363636363646456e-01,2.66666666666666662965e-01,3.63636363636363646456e-01,3);
INSERT INTO "target_records" VALUES(7,'positive',0.3,19,0.0,4.21052631578947345047e-01,5.33333333333333325931e-01,0.5,3);
CREATE TABLE trial_records (
	job_id INTEGER NOT NULL, 
	trial INTEGER NOT NULL, 
	parent INTEGER, 
	change TEXT, 
	row_count INTEGER NOT NULL, 
	score DOUBLE, 
	accuracy DOUBLE, 
	macro_f1 DOUBLE, 
	log_loss DOUBLE, 
	seconds DOUBLE, 
	recipe TEXT NOT NULL, 
	part INTEGER NOT NULL, 
	CONSTRAINT trial_records_pk PRIMARY KEY (job_id, trial)
)
 WITHOUT ROWID

;
INSERT INTO "trial_records" VALUES(8,0,NULL,NULL,24,0.5,0.5,4.9650349650349645536e-01,7.26739143718017843731e-01,9.32369600013771560043e-03,'{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"svm","weighting":"idf-ratio","c":0.6,"epochs":4,"prune":0.005}}',1);
INSERT INTO "trial_records" VALUES(8,1,0,'model.kind = "nbsvm"',24,4.58333333333333314829e-01,4.58333333333333314829e-01,4.49735449735449710484e-01,7.25820308012216308668e-01,1.1979126999904110562e-02,'{"tokenizer":{"stem":false,"stop_words":[],"kind":"unicode"},"features":{"ngrams":[1,2],"cjk_ngrams":3,"prefix":4,"character_ngrams":null,"counts":false,"min_documents":"auto","max_documents":null,"limit":2000000},"model":{"class_weight":"none","kind":"nbsvm","alpha":1.0,"beta":0.25,"c":1.0,"epochs":20}}',2);
CREATE TABLE weight_blocks (
	model_id INTEGER NOT NULL, 
	weight_column INTEGER NOT NULL, 
	block INTEGER NOT NULL, 
	weights TEXT NOT NULL, 
	CONSTRAINT weight_blocks_pk PRIMARY KEY (model_id, weight_column, block)
);
INSERT INTO "weight_blocks" VALUES(1,0,0,'[0.23,0.23,0.1,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,-0.55,-0.25,-0.24,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.54,-0.25,-0.25,-0.25,-0.25,-0.25,-0.55,-0.25,-0.25,-0.25,-0.25,0.22,0.53,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.53,0.22,0.22,0.51,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.86,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.11,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.09,-0.23,-0.23,-0.23,0.2,0.2,0.2,0.2,0.2,0.2,0.88,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.53,0.19,0.19,0.19,0.19,0.19,0.24,0.24,0.58,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.58,0.24,-0.26,-0.26,-0.26,-0.26,-0.84,-0.26,-0.26,-0.26,-0.26,-0.26,-0.56,-0.26,-0.26,-0.26,-0.26,-0.84,-0.2,-0.2,-0.2,-0.2,-0.2,-0.57,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.48,-0.2,-0.2]');
INSERT INTO "weight_blocks" VALUES(1,0,1,'[-0.2,-0.2,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.17,0.4,0.07,0.17,0.17,0.17,0.06,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.38,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.13,0.57,0.13,0.13,0.13,0.13,0.13,0.13,0.33,0.1,0.13,0.13,0.13,0.13,0.13,0.33,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.16,0.41,0.16,0.16,0.16,0.44,0.39,0.41,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.44,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.13,0.27,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16]');
INSERT INTO "weight_blocks" VALUES(1,0,2,'[0.16,0.16,0.16,0.16,0.16,0.16,0.37,-0.22,-0.22,-0.22,-0.56,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.2,-0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.43,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.39,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.51,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.15,-0.15,-0.38,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.18,-0.18,-0.18]');
INSERT INTO "weight_blocks" VALUES(1,0,3,'[-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17]');
INSERT INTO "weight_blocks" VALUES(2,0,0,'[0.29955032,0.29955032,0.29955032,0.29955032,0.55444044,0.29955032,-0.59899324,0.00058691297,-0.2991432,-0.2991432,-0.2991432,-0.2991432,0.3,0.3,0.3,0.3,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.2996402,-0.29985002,-0.29985002,-0.29985002,-0.29985002,-0.29985002,-0.29271877,-0.29271877,-0.337165,-0.29271877,-0.29271877,0.00044178436,0.29973012,0.29973012,0.29973012,0.29973012,0.29973012,0.29973012,0.044950996,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25489014,0.25498164,0.25498164,0.55495167,0.25498164,0.25498164,0.25498164,-0.2547791,-0.2547791,-0.2547791,-0.2547791,-0.85394746,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,-0.29988003,0.29997,0.29997,0.29997,0.29997,0.29949042,0.29949042,0.29949042,0.29949042,0.29949042,-0.34393662,-0.34393662,-0.34393662,-0.34393662,-0.29928833,-0.29928833,-0.29928833,-0.29928833,0.2991312,0.29979005,0.2993407,0.29970014,-0.29952037,-0.29946047,0.29991,-0.29928082,-0.29976007,-0.29919106,-0.29967016,0.29994,0.29922098,0.29982004,-0.29961023]');
INSERT INTO "weight_blocks" VALUES(3,0,0,'[0.0,0.7576857,0.7576857,0.0,-0.36179003,0.7576857,0.0,-0.47445798,0.7576857,0.0,0.0,1.2321436,0.47445798,0.7576857,-1.2321436,0.0,-0.7576857,-0.83624804,-0.7576857,-0.7576857,-0.7576857,0.7576857,1.2321436,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.5939337,-0.47445798,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.0,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,1.5939337,0.0,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,1.2321436,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.5939337,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,-0.7576857,-0.7576857,-0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.7576857,0.26933295,0.7576857,0.7576857,0.7576857,0.0,1.2321436,0.5725192,0.7576857,0.7576857,0.7576857,0.7576857,0.47445798,0.47445798,0.7576857,0.7576857,0.7576857,0.7576857,0.36179003,0.7576857,0.83624804,0.7576857,0.7576857,0.7576857,0.36179003,0.7576857,0.7576857,0.7576857,0.7576857,0.0,0.7576857,0.7576857,0.7576857,0.47445798,0.7576857,0.7576857,0.7576857,0.0,0.7576857,0.7576857,0.0,0.83624804,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.47445798,-0.7576857,-0.7576857,-0.7576857,-0.7576857,0.47445798,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.47445798,-0.47445798,0.47445798,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-1.2321436,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857,-0.7576857]');
INSERT INTO "weight_blocks" VALUES(4,0,0,'[0.27385306,0.4541515,0.4541515,0.10352417,0.36616307,0.20868063,0.4541515,0.2539217,0.29343283,0.4541515,0.3880057,0.35989442,0.37011647,0.301452,0.301452,0.4541515,-0.050290804,0.4541515,0.4541515,0.4541515,0.36616307,0.36616307,0.4541515,0.4541515,0.36616307,0.4541515,0.4541515,0.4541515,0.4541515,0.37011647,0.301452,0.4541515,0.4541515,0.4541515,0.4541515,0.4541515,0.3880057,0.4541515,0.4541515,0.4541515,0.19735025,0.38732067,0.4541515,0.4541515,0.4541515,0.22549723,0.36616307,0.36616307,0.36616307,0.34260696,0.17053881,0.20868063,0.29704526,0.4541515,0.4541515,0.4541515,0.2539217,0.19733231,0.1546745,0.29343283,0.3201272,0.4541515,0.4541515,0.4541515,0.4541515,0.3880057,0.29878065,0.2363975,0.301452,0.37011647,0.2249863,0.35989442,0.35989442,0.4541515,0.27583972,-0.055684358,-0.03820786,-0.018977847,-0.09683447,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.034504954,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.055684358,-0.03820786,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.055684358,-0.055684358,-0.068171896,-0.055684358,-0.055684358,-0.03820786,-0.03820786,-0.03820786,-0.03820786,-0.052202772,-0.04971064,-0.018977847,-0.06827011,-0.018977847,-0.018977847,-0.14142603,-0.09683447,-0.11391972,-0.034526754,-0.018977847,-0.061952997,-0.061952997,-0.061952997,-0.018977847,-0.018977847,-0.018977847,-0.018977847,-0.091767564,-0.035843372,-0.057130262,-0.118905544,-0.05074459,-0.05074459,-0.06426768,-0.05074459,-0.12763283,-0.05074459,-0.10972255,-0.054581504,-0.07448973,-0.061257128,-0.06426768,-0.1322212,-0.06426768,-0.06426768,-0.06426768,-0.11330938,-0.08379563,-0.08379563,-0.08379563,-0.11330938,-0.09440185,-0.09440185,-0.09440185,-0.108452186,-0.0935427,-0.07357358,-0.07357358,-0.11730738,-0.05634759,-0.07357358,-0.08331509,-0.05636939,-0.060050495,-0.08687232,-0.0818854,-0.08687232,-0.08687232,-0.08687232,-0.0614964,-0.07299918,-0.057793494,-0.15644924,-0.03887109,-0.07236949,-0.04020951,-0.04020951,-0.04020951,-0.03887109,-0.03887109,-0.03887109,-0.056097087,-0.06271243,-0.05102617,-0.04641091,-0.06732605,-0.056097087,-0.056097087,-0.056097087,-0.07236949,-0.04020951,-0.04020951,-0.04020951,-0.04020951,-0.06660963,-0.06660963,-0.06660963,-0.06759987,-0.090826035,-0.059934005,-0.059934005,-0.064589314,-0.064589314,-0.064589314,-0.064589314,-0.064589314,-0.064589314,-0.0494452,-0.036506604,-0.0494452,-0.051712286,-0.0494452,-0.0494452,-0.0494452,-0.047345065,-0.03518999,-0.062116392,-0.03518999,-0.047345065,-0.047345065,-0.047345065,-0.047345065,-0.060335703,-0.047345065,-0.06252895,-0.05791369,-0.06515718,-0.05720395,-0.14778383,-0.033567846,-0.10732589,-0.06305304,-0.09089323,-0.13008344,-0.12458959,-0.12670872,-0.09589436,-0.200523,-0.05296432,-0.061335865,-0.03370709,-0.07064754,-0.07909768,-0.05296432,-0.03370709,-0.07064754,-0.047858216,-0.07881558,-0.04552883,-0.04419927,-0.089685485,-0.031153535,-0.07169317,-0.13610493,-0.031153535,-0.04419927,-0.038037322,-0.18874936]');
INSERT INTO "weight_blocks" VALUES(4,0,1,'[-0.040652987,-0.046695698,-0.032250803,-0.1573528,-0.16778447,-0.038037322,-0.040652987,-0.071471214,-0.0524133,-0.055652607,-0.07168679,-0.041765314,-0.0411999,-0.041765314,-0.05812138,-0.07907409,-0.079473644,-0.037253648,-0.08433077,-0.046751227,-0.10203265,-0.046751227,-0.07026986,-0.0600885,-0.047143277,-0.05762888,-0.05762888,-0.044072032,-0.058937818,-0.044072032,-0.044072032,-0.05068901,-0.044072032,-0.05068901,-0.038217746,-0.03927473,-0.042163998,-0.049718585,-0.05950861,-0.03407089,-0.03407089,-0.03407089,-0.03407089,-0.03407089]');
INSERT INTO "weight_blocks" VALUES(4,1,0,'[-0.0404625,-0.26955763,-0.26955763,-0.5152,-0.093219794,0.1588873,-0.26955763,-0.03754488,0.14319082,-0.26955763,-0.12245623,0.009586282,-0.4407893,-0.14706394,-0.14706394,-0.26955763,0.14323154,-0.26955763,-0.26955763,-0.26955763,-0.093219794,-0.093219794,-0.26955763,-0.26955763,-0.093219794,-0.26955763,-0.26955763,-0.26955763,-0.26955763,-0.4407893,-0.14706394,-0.26955763,-0.26955763,-0.26955763,-0.26955763,-0.26955763,-0.12245623,-0.26955763,-0.26955763,-0.26955763,0.17203188,-0.114569046,-0.26955763,-0.26955763,-0.26955763,-0.34146664,-0.093219794,-0.093219794,-0.093219794,-0.18120885,0.000089634224,0.1588873,-0.17440023,-0.26955763,-0.26955763,-0.26955763,-0.03754488,-0.3611038,0.0615111,0.14319082,-0.6530078,-0.26955763,-0.26955763,-0.26955763,-0.26955763,-0.12245623,0.12353934,0.06382208,-0.14706394,-0.4407893,0.06525128,0.009586282,0.009586282,-0.26955763,-0.79735094,0.26500514,-0.08315767,0.13221498,0.26246208,0.13221498,0.13221498,0.13221498,0.13221498,0.13221498,0.13221498,0.13221498,0.26045072,0.13221498,0.13221498,0.13221498,0.13221498,0.13221498,0.26500514,-0.08315767,0.13221498,0.13221498,0.13221498,0.13221498,0.26500514,0.26500514,0.4067334,0.26500514,0.26500514,-0.08315767,-0.08315767,-0.08315767,-0.08315767,0.08860022,-0.1184364,0.13221498,0.4936929,0.13221498,0.13221498,0.6895699,0.26246208,0.07880014,0.24365589,0.13221498,0.36781123,0.36781123,0.36781123,0.13221498,0.13221498,0.13221498,0.13221498,-0.082212575,0.29800552,0.39772788,0.40319198,-0.41149879,-0.41149879,-0.41090548,-0.41149879,-0.11095068,-0.41149879,-0.23737803,-0.47430682,0.03947012,-0.4298456,-0.41090548,-0.1012536,-0.41090548,-0.41090548,-0.41090548,0.6185081,0.39704767,0.39704767,0.39704767,0.6185081,0.17995173,0.17995173,0.17995173,0.73160547,0.6250963,-0.053327937,-0.053327937,-0.31212056,0.28968716,-0.053327937,0.06619522,0.27289233,-0.05392123,0.24329402,0.17016387,0.24329402,0.24329402,0.24329402,0.07880149,0.043522764,0.4224099,-0.343291,-0.05847565,-0.640732,-0.020920862,-0.020920862,-0.020920862,-0.05847565,-0.05847565,-0.05847565,-0.40149075,0.15990177,0.04922389,-0.46489212,-0.2365917,-0.40149075,-0.40149075,-0.40149075,-0.640732,-0.020920862,-0.020920862,-0.020920862,-0.020920862,-0.4198376,-0.4198376,-0.4198376,-0.4367695,-0.59956354,-0.4642988,-0.4642988,-0.4557096,-0.4557096,-0.4557096,-0.4557096,-0.4557096,-0.4557096,0.40977868,0.32268754,0.40977868,-0.05619959,0.40977868,0.40977868,0.40977868,0.37603745,0.2683379,0.029255625,0.2683379,0.37603745,0.37603745,0.37603745,0.37603745,-0.012306995,0.37603745,0.01394516,-0.5001708,0.013446009,0.06544304,-0.28812602,-0.6325785,-0.44640902,0.033145893,0.064142495,-0.29873943,0.5019327,-0.76278585,-0.20676562,0.30780217,0.3586446,0.05800914,-0.52241445,-0.48818555,-0.66801107,0.3586446,-0.52241445,-0.48818555,0.5110676,-1.2644675,-0.017810186,0.25160778,-0.13671958,-0.46424,-0.023305222,-0.38669264,-0.46424,0.25160778,-0.46996093,-0.7423367]');
INSERT INTO "weight_blocks" VALUES(4,1,1,'[-0.64668334,-0.23059522,-0.50577736,0.4804907,0.6087559,-0.46996093,-0.64668334,0.3314736,0.2009169,0.023601258,-0.6068721,0.09336958,-0.017617889,0.09336958,-0.17114826,-0.32734102,-0.54619527,-0.64653885,1.2295942,0.7274296,0.24571241,0.7274296,0.60343826,-0.024695538,1.0379602,-0.039238296,-0.039238296,0.15094554,0.5300054,0.15094554,0.15094554,-0.08574519,0.15094554,-0.08574519,0.18141986,0.68351775,0.8103408,0.93356335,0.92220694,0.4603536,0.4603536,0.4603536,0.4603536,0.4603536]');
INSERT INTO "weight_blocks" VALUES(4,2,0,'[-0.23339055,-0.1845939,-0.1845939,0.41167584,-0.2729433,-0.36756793,-0.1845939,-0.21637681,-0.43662363,-0.1845939,-0.26554948,-0.36948073,0.07067283,-0.15438807,-0.15438807,-0.1845939,-0.09294074,-0.1845939,-0.1845939,-0.1845939,-0.2729433,-0.2729433,-0.1845939,-0.1845939,-0.2729433,-0.1845939,-0.1845939,-0.1845939,-0.1845939,0.07067283,-0.15438807,-0.1845939,-0.1845939,-0.1845939,-0.1845939,-0.1845939,-0.26554948,-0.1845939,-0.1845939,-0.1845939,-0.3693821,-0.27275163,-0.1845939,-0.1845939,-0.1845939,0.1159694,-0.2729433,-0.2729433,-0.2729433,-0.16139813,-0.17062844,-0.36756793,-0.12264502,-0.1845939,-0.1845939,-0.1845939,-0.21637681,0.1637715,-0.2161856,-0.43662363,0.33288062,-0.1845939,-0.1845939,-0.1845939,-0.1845939,-0.26554948,-0.42231998,-0.30021957,-0.15438807,0.07067283,-0.29023758,-0.36948073,-0.36948073,-0.1845939,0.5215112,-0.20932078,0.12136553,-0.11323713,-0.1656276,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.22594577,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.20932078,0.12136553,-0.11323713,-0.11323713,-0.11323713,-0.11323713,-0.20932078,-0.20932078,-0.3385615,-0.20932078,-0.20932078,0.12136553,0.12136553,0.12136553,0.12136553,-0.036397446,0.16814704,-0.11323713,-0.42542282,-0.11323713,-0.11323713,-0.5481439,-0.1656276,0.035119582,-0.20912914,-0.11323713,-0.30585822,-0.30585822,-0.30585822,-0.11323713,-0.11323713,-0.11323713,-0.11323713,0.17398013,-0.26216215,-0.3405976,-0.28428644,0.46224335,0.46224335,0.47517315,0.46224335,0.2385835,0.46224335,0.3471006,0.52888834,0.035019606,0.49110273,0.47517315,0.2334748,0.47517315,0.47517315,0.47517315,-0.5051987,-0.31325203,-0.31325203,-0.31325203,-0.5051987,-0.08554988,-0.08554988,-0.08554988,-0.62315327,-0.5315536,0.12690152,0.12690152,0.42942795,-0.23333958,0.12690152,0.01711987,-0.21652295,0.113971725,-0.15642169,-0.08827847,-0.15642169,-0.15642169,-0.15642169,-0.017305093,0.029476415,-0.3646164,0.49974027,0.097346745,0.7131015,0.061130367,0.061130367,0.061130367,0.097346745,0.097346745,0.097346745,0.45758784,-0.09718934,0.0018022812,0.511303,0.30391774,0.45758784,0.45758784,0.45758784,0.7131015,0.061130367,0.061130367,0.061130367,0.061130367,0.48644722,0.48644722,0.48644722,0.5043694,0.6903896,0.5242328,0.5242328,0.52029896,0.52029896,0.52029896,0.52029896,0.52029896,0.52029896,-0.3603335,-0.28618094,-0.3603335,0.10791188,-0.3603335,-0.3603335,-0.3603335,-0.3286924,-0.23314793,0.032860767,-0.23314793,-0.3286924,-0.3286924,-0.3286924,-0.3286924,0.0726427,-0.3286924,0.04858379,0.55808455,0.051711172,-0.008239087,0.43590984,0.66614634,0.5537349,0.029907148,0.026750736,0.42882288,-0.37734312,0.8894946,0.30266,-0.107279174,-0.3056803,0.0033267275,0.5561215,0.5588331,0.74710876,-0.3056803,0.5561215,0.5588331,-0.4632094,1.343283,0.06333902,-0.20740852,0.22640507,0.49539354,0.09499839,0.5227976,0.49539354,-0.20740852,0.5079982,0.93108606]');
INSERT INTO "weight_blocks" VALUES(4,2,1,'[0.6873363,0.2772909,0.5380282,-0.32313794,-0.44097137,0.5079982,0.6873363,-0.26000237,-0.1485036,0.032051347,0.6785588,-0.051604267,0.05881779,-0.051604267,0.22926964,0.4064151,0.6256689,0.68379253,-1.1452634,-0.68067837,-0.14367977,-0.68067837,-0.5331684,0.08478404,-0.99081683,0.096867174,0.096867174,-0.10687352,-0.47106758,-0.10687352,-0.10687352,0.13643421,-0.10687352,0.13643421,-0.14320211,-0.644243,-0.76817685,-0.88384473,-0.8626984,-0.4262827,-0.4262827,-0.4262827,-0.4262827,-0.4262827]');
INSERT INTO "weight_blocks" VALUES(5,0,0,'[0.23,0.23,0.1,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,-0.55,-0.25,-0.24,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.54,-0.25,-0.25,-0.25,-0.25,-0.25,-0.55,-0.25,-0.25,-0.25,-0.25,0.22,0.53,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.53,0.22,0.22,0.51,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.86,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.11,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.09,-0.23,-0.23,-0.23,0.2,0.2,0.2,0.2,0.2,0.2,0.88,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.53,0.19,0.19,0.19,0.19,0.19,0.24,0.24,0.58,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.58,0.24,-0.26,-0.26,-0.26,-0.26,-0.84,-0.26,-0.26,-0.26,-0.26,-0.26,-0.56,-0.26,-0.26,-0.26,-0.26,-0.84,-0.2,-0.2,-0.2,-0.2,-0.2,-0.57,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.48,-0.2,-0.2]');
INSERT INTO "weight_blocks" VALUES(5,0,1,'[-0.2,-0.2,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.17,0.4,0.07,0.17,0.17,0.17,0.06,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.38,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.13,0.57,0.13,0.13,0.13,0.13,0.13,0.13,0.33,0.1,0.13,0.13,0.13,0.13,0.13,0.33,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.16,0.41,0.16,0.16,0.16,0.44,0.39,0.41,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.44,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.13,0.27,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16]');
INSERT INTO "weight_blocks" VALUES(5,0,2,'[0.16,0.16,0.16,0.16,0.16,0.16,0.37,-0.22,-0.22,-0.22,-0.56,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.2,-0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.43,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.39,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.51,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.15,-0.15,-0.38,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.18,-0.18,-0.18]');
INSERT INTO "weight_blocks" VALUES(5,0,3,'[-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17]');
INSERT INTO "weight_blocks" VALUES(6,0,0,'[0.23,0.23,0.1,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.52,0.23,0.23,0.23,0.23,0.23,0.23,-0.55,-0.25,-0.24,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.54,-0.25,-0.25,-0.25,-0.25,-0.25,-0.55,-0.25,-0.25,-0.25,-0.25,0.22,0.53,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.22,0.53,0.22,0.22,0.51,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.86,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.11,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.21,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.23,-0.09,-0.23,-0.23,-0.23,0.2,0.2,0.2,0.2,0.2,0.2,0.88,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.2,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.53,0.19,0.19,0.19,0.19,0.19,0.24,0.24,0.58,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.24,0.58,0.24,-0.26,-0.26,-0.26,-0.26,-0.84,-0.26,-0.26,-0.26,-0.26,-0.26,-0.56,-0.26,-0.26,-0.26,-0.26,-0.84,-0.2,-0.2,-0.2,-0.2,-0.2,-0.57,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.48,-0.2,-0.2]');
INSERT INTO "weight_blocks" VALUES(6,0,1,'[-0.2,-0.2,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,0.23,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.28,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.17,0.4,0.07,0.17,0.17,0.17,0.06,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.38,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.38,0.27,0.13,0.57,0.13,0.13,0.13,0.13,0.13,0.13,0.33,0.1,0.13,0.13,0.13,0.13,0.13,0.33,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.13,0.16,0.41,0.16,0.16,0.16,0.44,0.39,0.41,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.44,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.13,0.27,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16,0.16]');
INSERT INTO "weight_blocks" VALUES(6,0,2,'[0.16,0.16,0.16,0.16,0.16,0.16,0.37,-0.22,-0.22,-0.22,-0.56,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.47,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.22,-0.2,-0.17,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.43,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,-0.2,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,0.15,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.39,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.51,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.25,-0.15,-0.15,-0.38,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.15,-0.18,-0.18,-0.18]');
INSERT INTO "weight_blocks" VALUES(6,0,3,'[-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.18,-0.41,-0.41,-0.41,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.17,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.19,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,0.14,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17,-0.17]');
CREATE TABLE worker_records (
	name TEXT NOT NULL, 
	embedded BOOLEAN NOT NULL, 
	slots INTEGER NOT NULL, 
	queues JSON NOT NULL, 
	started_at DATETIME NOT NULL, 
	alive_until DATETIME NOT NULL, 
	CONSTRAINT worker_records_pk PRIMARY KEY (name)
);
CREATE INDEX alias_moves_by_name ON alias_moves (name);
CREATE INDEX model_records_by_dataset_id ON model_records (dataset_id);
CREATE INDEX model_records_by_job_id ON model_records (job_id);
CREATE INDEX prepared_texts_by_preparation_digest ON prepared_texts (preparation, digest);
CREATE INDEX job_records_active ON job_records (id) WHERE finished_at IS NULL;
CREATE INDEX job_records_by_dataset ON job_records (dataset_id) WHERE dataset_id IS NOT NULL;
CREATE UNIQUE INDEX job_records_by_key ON job_records (idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX job_records_by_model ON job_records (model_id) WHERE model_id IS NOT NULL;
CREATE INDEX job_records_by_rival ON job_records (rival_id) WHERE rival_id IS NOT NULL;
CREATE INDEX owed_replies_by_job_id ON owed_replies (job_id);
CREATE VIEW datasets AS
SELECT id, name, version, row_count, label_counts AS label_counts, report AS report, created_at
FROM dataset_records
WHERE version IS NOT NULL;
CREATE VIEW documents AS
SELECT r.dataset_id, r.position, r.external_id, r.text, r.label, r.metadata AS metadata
FROM document_records r
JOIN dataset_records d ON d.id = r.dataset_id AND d.version IS NOT NULL;
CREATE VIEW jobs AS
SELECT j.id, j.kind, j.state,
       CASE WHEN j.state = 'succeeded' THEN 1.0
            ELSE (SELECT sum(p.share * p.progress) FROM job_parts p WHERE p.job_id = j.id)
       END AS progress,
       (SELECT max(p.attempts) FROM job_parts p WHERE p.job_id = j.id) AS attempts,
       j.error, j.spec AS spec, j.recipe AS recipe, j.result AS result,
       j.queue, j.dataset_id, j.model_id, j.idempotency_key, j.retry_of,
       j.created_at, j.started_at, j.finished_at
FROM job_records j;
CREATE VIEW attempts AS
SELECT job_id, number AS part, claim AS attempt, step, worker, outcome, error, started_at, finished_at
FROM job_setbacks
UNION ALL
SELECT job_id, number, claims, step, worker, state, NULL, started_at, finished_at
FROM job_parts
WHERE state IN ('running', 'done');
CREATE VIEW models AS
SELECT id, name, version, job_id, dataset_id, recipe AS recipe, seed, feature_count, created_at
FROM model_records
WHERE version IS NOT NULL;
CREATE VIEW predictions AS
SELECT r.job_id, j.model_id, j.dataset_id, r.position, r.external_id, r.fold, r.actual, r.label,
       r.probability, r.probabilities AS probabilities
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';
CREATE VIEW fold_metrics AS
SELECT r.job_id, NULLIF(r.fold, -1) AS fold, r.row_count, r.accuracy, r.macro_f1, r.log_loss,
       r.calibration_error, r.coverage
FROM fold_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';
CREATE VIEW class_metrics AS
SELECT r.job_id, NULLIF(r.fold, -1) AS fold, r.label, r.precision, r.recall, r.f1, r.support
FROM class_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';
CREATE VIEW confusion AS
SELECT r.job_id, NULLIF(r.fold, -1) AS fold, r.actual, r.predicted, r.row_count
FROM confusion_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';
CREATE VIEW threshold_curve AS
SELECT r.job_id, r.label, r.threshold, r.precision, r.recall, r.coverage
FROM curve_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';
CREATE VIEW reliability AS
SELECT r.job_id, r.bin, r.row_count, r.mean_probability, r.accuracy
FROM reliability_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';
CREATE VIEW thresholds AS
SELECT m.id AS model_id, m.job_id, l.label, CASE WHEN l.threshold <= 1 THEN l.threshold END AS threshold,
       r.target, r.answered, r.precision, r.recall, r.best_precision
FROM model_records m
JOIN model_labels l ON l.model_id = m.id AND l.threshold IS NOT NULL
LEFT JOIN target_records r ON r.job_id = m.job_id AND r.label = l.label
WHERE m.version IS NOT NULL;
CREATE VIEW trials AS
SELECT r.job_id, r.trial,
       row_number() OVER (PARTITION BY r.job_id ORDER BY r.score DESC, r.log_loss, r.trial) AS rank,
       r.parent, r.change, r.score, r.accuracy, r.macro_f1, r.log_loss, r.row_count, r.seconds,
       r.recipe AS recipe
FROM trial_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';
CREATE VIEW comparisons AS
SELECT r.job_id, j.model_id, j.rival_id, j.dataset_id, r.scope, r.row_count, r.accuracy, r.rival_accuracy,
       r.difference, r.low, r.high, r.wins, r.losses, r.p_value
FROM comparison_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded';
CREATE VIEW changed_predictions AS
SELECT r.job_id, r.position, r.external_id, COALESCE(r.external_id, CAST(r.position AS text)) AS id, d.text,
       r.actual, r.label, r.probability, r.rival_label, r.rival_probability, r.seen
FROM change_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
JOIN document_records d ON d.dataset_id = j.dataset_id AND d.position = r.position;
CREATE VIEW aliases AS
SELECT a.name, a.alias, a.model_id, m.version
FROM alias_records a
JOIN model_records m ON m.id = a.model_id;
CREATE VIEW alias_history AS
SELECT id, name, alias, action, version, previous_version, job_id, moved_at
FROM alias_moves;
CREATE VIEW suspect_labels AS
SELECT r.job_id, j.dataset_id,
       row_number() OVER (PARTITION BY r.job_id ORDER BY r.actual_probability, r.probability DESC, r.position) AS rank,
       r.position, r.external_id, COALESCE(r.external_id, CAST(r.position AS text)) AS id, d.text,
       r.actual AS label, r.actual_probability AS label_probability,
       r.label AS suggested, r.probability AS suggested_probability
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
JOIN document_records d ON d.dataset_id = j.dataset_id AND d.position = r.position
WHERE r.fold IS NOT NULL AND r.label <> r.actual;
CREATE VIEW weights AS
SELECT m.id AS model_id, l.label,
       json_extract(f.features, '$[' || w.key || ']') AS feature,
       l.sign * w.value AS weight
FROM model_records m
CROSS JOIN model_labels l ON l.model_id = m.id
CROSS JOIN weight_blocks b ON b.model_id = m.id AND b.weight_column = l.weight_column
CROSS JOIN feature_blocks f ON f.model_id = m.id AND f.block = b.block
CROSS JOIN json_each(b.weights) w
WHERE m.version IS NOT NULL;
CREATE VIEW explanations AS
SELECT r.job_id, r.position, r.external_id, json_extract(r.explanation, '$.label') AS label,
       json_extract(r.explanation, '$.score') AS score, json_extract(r.explanation, '$.bias') AS bias,
       c.key + 1 AS rank, json_extract(c.value, '$.feature') AS feature,
       json_extract(c.value, '$.contribution') AS contribution, json_extract(c.value, '$.spans') AS spans
FROM prediction_records r
JOIN job_records j ON j.id = r.job_id AND j.state = 'succeeded'
CROSS JOIN json_each(r.explanation, '$.contributions') c;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('dataset_records',2);
INSERT INTO "sqlite_sequence" VALUES('job_records',12);
INSERT INTO "sqlite_sequence" VALUES('model_records',6);
INSERT INTO "sqlite_sequence" VALUES('alias_moves',1);
COMMIT;
